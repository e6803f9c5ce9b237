#include "model/files/scene_file.h"

#include "model/assets/asset_loader.h"
#include "model/base/file_access.h"
#include "model/base/limits.h"
#include "model/files/input_files.h"
#include "model/io/document/document_format.h"
#include "model/io/document/light_transfer.h"
#include "model/io/document/source_path.h"
#include "model/io/gltf/gltf_extras.h"
#include "model/io/import/latin1_paths.h"
#include "model/io/import/model_placement.h"
#include "model/io/worker/model_import.h"
#include "model/lights/exposure.h"
#include "model/placement/starter_rig.h"
#include "model/scene/default_names.h"
#include "model/scene/light_links.h"

namespace chiaro {
namespace {

constexpr float blindingStops = 2;

/// Returns true if the look and the brightness of every light are as Chiaro exported them.
bool restoreExported(Scene& scene, const GltfExtras& extras, QStringList& warnings)
{
    try {
        return restoreFromExtras(scene, extras);
    } catch (const Error& error) {
        warnings << IoText::tr("Chiaro's values in the extras are damaged and not used: %1").arg(error.message());
        return false;
    }
}

void checkDocumentSize(qint64 bytes)
{
    if (bytes > maxDocumentBytes)
        throw Error(IoText::tr("a document can have %1 bytes, not %2").arg(maxDocumentBytes).arg(bytes));
}

LoadedScene openDocumentFile(const QString& path, const Progress& progress)
{
    checkDocumentSize(QFileInfo(path).size());
    LoadedScene loaded = readDocument(readSourceFile(path), documentFolder(path));
    loaded.warnings << loadAssets(loaded.scene, progress);
    loaded.warnings << linkWarnings(loaded.scene);
    return loaded;
}

LoadedScene openModelFile(const QString& path, const Progress& progress)
{
    Object object;
    object.source.path = realFolderOf(path).filePath(QFileInfo(path).fileName());
    const ImportedModel imported = importModel(object.source.path, ImportScope::Everything, progress);
    object.source.loaded = imported.model;

    Scene scene;
    if (!imported.model->parts.empty())
        appendWithUniqueNames(scene.objects, {object});
    scene.lights = imported.lights;
    scene.cameras = imported.cameras;
    QStringList warnings = imported.warnings + placeNewModel(scene);
    const bool keepsExposure = restoreExported(scene, imported.extras, warnings);
    appendWithUniqueNames(scene.lights, std::exchange(scene.lights, {}));
    appendWithUniqueNames(scene.cameras, std::exchange(scene.cameras, {}));
    warnings << loadAssets(scene, partOf(progress, 1, 1)); // The lights in Chiaro's extras may name files.
    if (scene.lights.empty()) {
        scene.lights = starterRig(worldBounds(scene));
        adaptExposure(scene.look, 0);
    } else if (!keepsExposure) {
        // A look that came with the file stays, unless edited lights have made it far too bright or dark.
        const float exposure = suitableExposure(scene);
        if (!holdsLook(imported.extras) || std::abs(exposure - scene.look.exposure) > blindingStops)
            adaptExposure(scene.look, exposure);
    }
    assignIds(scene);
    warnings << linkWarnings(scene);
    return {std::move(scene), warnings};
}

} // namespace

LoadedScene loadScene(const QString& path, const Progress& progress)
{
    return withErrorPrefix(path + ": ", [&] {
        return isDocumentPath(path) ? openDocumentFile(path, progress) : openModelFile(path, progress);
    });
}

bool isDocumentPath(const QString& path)
{
    return suffixOf(path) == u"chiaro";
}

QByteArray readableDocument(const Scene& scene, const QDir& folder)
{
    QByteArray bytes = writeDocument(scene, folder);
    checkDocumentSize(bytes.size());
    withErrorPrefix(IoText::tr("not written, because it would not open again: "), [&] { readDocument(bytes, folder); });
    return bytes;
}

void saveDocument(const Scene& scene, const QString& path)
{
    checkNotAnInput(path, filesReadBy(scene));
    replaceFile(path, withErrorPrefix(path + ": ", [&] { return readableDocument(scene, documentFolder(path)); }));
}

void mergeImported(Scene& into, const Scene& imported)
{
    Scene aligned = imported;
    alignWithSurvey(aligned, into);
    appendWithUniqueNames(into.objects, aligned.objects);
    // The lights find their objects by name, so they must know the names that those have taken here.
    assignIds(into.objects);
    auto added = into.objects.end() - std::ssize(aligned.objects);
    for (Object& object : aligned.objects)
        object.name = added++->name;
    appendWithUniqueNames(into.cameras, aligned.cameras);
    const bool wasLit = !into.lights.empty();
    std::vector<Light> starter = starterRig(worldBounds(imported));
    assignIds(starter);
    if (imported.lights.empty() || (wasLit && imported.lights == starter))
        return;
    appendLights(into, aligned);
    if (!wasLit || imported.look.exposure < into.look.exposure - blindingStops)
        adaptExposure(into.look, imported.look.exposure);
}

QStringList modelSuffixes()
{
    return {"gltf", "glb", "obj", "fbx", "dae", "3ds", "ply", "stl"};
}

} // namespace chiaro
