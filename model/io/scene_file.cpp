#include "model/io/scene_file.h"

#include "model/io/default_names.h"
#include "model/io/document_format.h"
#include "model/io/file_access.h"
#include "model/io/import/exposure.h"
#include "model/io/import/model_import.h"
#include "model/io/import/starter_rig.h"
#include "model/io/source_path.h"

#include <map>

namespace chiaro {
namespace {

void loadSources(LoadedScene& loaded, const Progress& progress)
{
    std::map<QString, std::shared_ptr<const Model>> models;
    for (const Object& object : loaded.scene.objects)
        if (!object.source.isEmpty())
            models[object.source];
    float done = 0;
    const Progress share = [&](float fraction) { progress((done + fraction) / float(models.size())); };
    for (auto& [source, model] : models) {
        try {
            const ImportedModel imported = importModel(source, ImportScope::Geometry, share);
            model = imported.model;
            for (const QString& warning : imported.warnings)
                loaded.warnings << QFileInfo(source).fileName() + ": " + warning;
        } catch (const Error& error) {
            loaded.warnings << IoText::tr("The model %1 cannot be read: %2").arg(source, error.message());
        }
        ++done;
    }
    for (Object& object : loaded.scene.objects)
        if (!object.source.isEmpty())
            object.loaded = models[object.source];
}

LoadedScene openDocumentFile(const QString& path, const Progress& progress)
{
    LoadedScene loaded = readDocument(readFile(path), documentFolder(path));
    loadSources(loaded, progress);
    return loaded;
}

LoadedScene openModelFile(const QString& path, const Progress& progress)
{
    Object object;
    object.source = realFolderOf(path).filePath(QFileInfo(path).fileName());
    const ImportedModel imported = importModel(object.source, ImportScope::Everything, progress);
    object.loaded = imported.model;

    Scene scene;
    if (!imported.model->parts.empty())
        appendWithUniqueNames(scene.objects, {object});
    appendWithUniqueNames(scene.lights, imported.lights);
    appendWithUniqueNames(scene.cameras, imported.cameras);
    if (scene.lights.empty())
        scene.lights = starterRig(worldBounds(scene));
    else
        adaptExposure(scene.look, suitableExposure(scene));
    return {std::move(scene), imported.warnings};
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

void saveDocument(const Scene& scene, const QString& path)
{
    replaceFile(path, writeDocument(scene, documentFolder(path)));
}

void mergeImported(Scene& into, const Scene& imported)
{
    appendWithUniqueNames(into.objects, imported.objects);
    appendWithUniqueNames(into.cameras, imported.cameras);
    const bool wasLit = !into.lights.empty();
    if (imported.lights.empty() || (wasLit && imported.lights == starterRig(worldBounds(imported))))
        return;
    appendWithUniqueNames(into.lights, imported.lights);
    constexpr float blindingStops = 2;
    if (!wasLit || imported.look.exposure < into.look.exposure - blindingStops)
        adaptExposure(into.look, imported.look.exposure);
}

QStringList modelSuffixes()
{
    return {"gltf", "glb", "obj", "fbx", "dae", "3ds", "ply", "stl"};
}

} // namespace chiaro
