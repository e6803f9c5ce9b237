#include "viewport/export/gltf_preview.h"

#include "model/base/file_access.h"
#include "model/base/messages.h"
#include "model/io/gltf/light_fit.h"
#include "model/io/worker/model_import.h"
#include "viewport/render/still.h"

#include <QTemporaryDir>

namespace chiaro {
namespace {

ImportedModel readBack(const QByteArray& bytes, GltfForm form, const Progress& progress)
{
    const QTemporaryDir folder;
    if (!folder.isValid())
        throw Error(IoText::tr("no temporary folder could be made: %1").arg(folder.errorString()));
    const QString path = folder.filePath(form == GltfForm::Binary ? "export.glb" : "export.gltf");
    replaceFile(path, bytes);
    return importModel(path, ImportScope::Everything, progress);
}

Scene asPlainViewerShows(const Scene& scene, GltfContent content, const ImportedModel& file)
{
    Scene plain;
    plain.look = scene.look;
    plain.look.shading = ShadingModel::Pbr;
    plain.lights = file.lights;
    for (std::size_t i = 0; i < plain.lights.size(); ++i)
        plain.lights[i].shadows = scene.lights.at(i).shadows;
    if (content == GltfContent::LightsOnly) {
        plain.objects = scene.objects;
    } else {
        Object& object = plain.objects.emplace_back();
        object.source.loaded = file.model;
        for (const QString& name : file.extras.shadowlessParts)
            object.parts[name].castsShadows = false;
    }
    return plain;
}

} // namespace

GltfPreview previewGltf(const Scene& scene, GltfContent content, GltfForm form, const Camera& camera, QSize size,
                        const Progress& progress, const QDir& folder)
{
    GltfPreview preview;
    const std::vector<Light> fitted = fitGltfLights(scene, partOf(progress, 0, 0.1f));
    preview.bytes = writeGltf(scene, fitted, content, form, partOf(progress, 0.1f, 0.3f), folder);

    Scene shown = scene;
    shown.look.view = ViewMode::Shaded;
    shown.look.renderer = RendererKind::Realtime;
    const Scene plain = asPlainViewerShows(shown, content, readBack(preview.bytes, form, partOf(progress, 0.3f, 0.4f)));
    const StillOptions options{.camera = camera, .size = size};
    preview.original = renderStill(shown, options, partOf(progress, 0.4f, 0.7f)).front();
    preview.exported = renderStill(plain, options, partOf(progress, 0.7f, 1)).front();
    preview.difference = measureDifference(preview.original, preview.exported);
    return preview;
}

} // namespace chiaro
