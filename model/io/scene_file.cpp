#include "model/io/scene_file.h"

#include "model/io/default_names.h"
#include "model/io/document_format.h"
#include "model/io/file_access.h"
#include "model/io/import/exposure.h"
#include "model/io/import/model_import.h"
#include "model/io/import/starter_rig.h"
#include "model/io/light_transfer.h"
#include "model/io/source_path.h"
#include "model/scene/limits.h"

#include <map>

namespace chiaro {
namespace {

constexpr float blindingStops = 2;

void loadSources(LoadedScene& loaded, const Progress& progress)
{
    std::map<QString, std::vector<Object*>> users;
    for (Object& object : loaded.scene.objects)
        if (!object.source.isEmpty())
            users[object.source].push_back(&object);
    ModelCache models;
    float done = 0;
    const Progress share = [&](float fraction) { progress((done + fraction) / float(users.size())); };
    for (const auto& [source, objects] : users) {
        QStringList warnings;
        for (Object* object : objects) {
            try {
                const ImportedModel& imported = models.modelFor(*object, share);
                object->loaded = imported.model;
                for (const QString& warning : imported.warnings)
                    warnings << QFileInfo(source).fileName() + ": " + warning;
            } catch (const Error& error) {
                warnings << IoText::tr("The model %1 cannot be read: %2").arg(source, error.message());
            }
        }
        warnings.removeDuplicates();
        loaded.warnings << warnings;
        ++done;
    }
}

/// Whether the look and the lights' brightness are as Chiaro exported them.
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
    if (bytes > mostDocumentBytes)
        throw Error(IoText::tr("a document can have %1 bytes, not %2").arg(mostDocumentBytes).arg(bytes));
}

LoadedScene openDocumentFile(const QString& path, const Progress& progress)
{
    checkDocumentSize(QFileInfo(path).size());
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
    scene.lights = imported.lights;
    scene.cameras = imported.cameras;
    QStringList warnings = imported.warnings;
    const bool keepsExposure = restoreExported(scene, imported.extras, warnings);
    appendWithUniqueNames(scene.lights, std::exchange(scene.lights, {}));
    appendWithUniqueNames(scene.cameras, std::exchange(scene.cameras, {}));
    if (scene.lights.empty()) {
        scene.lights = starterRig(worldBounds(scene));
        adaptExposure(scene.look, 0);
    } else if (!keepsExposure) {
        // A look that came with the file stays, unless edited lights have made it far too bright or dark.
        const float exposure = suitableExposure(scene);
        if (!holdsLook(imported.extras) || std::abs(exposure - scene.look.exposure) > blindingStops)
            adaptExposure(scene.look, exposure);
    }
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

void saveDocument(const Scene& scene, const QString& path)
{
    const QByteArray bytes = writeDocument(scene, documentFolder(path));
    withErrorPrefix(path + ": ", [&] { checkDocumentSize(bytes.size()); }); // It could not be opened again.
    replaceFile(path, bytes);
}

void mergeImported(Scene& into, const Scene& imported)
{
    appendWithUniqueNames(into.objects, imported.objects);
    appendWithUniqueNames(into.cameras, imported.cameras);
    const bool wasLit = !into.lights.empty();
    if (imported.lights.empty() || (wasLit && imported.lights == starterRig(worldBounds(imported))))
        return;
    appendLights(into, imported);
    if (!wasLit || imported.look.exposure < into.look.exposure - blindingStops)
        adaptExposure(into.look, imported.look.exposure);
}

QStringList modelSuffixes()
{
    return {"gltf", "glb", "obj", "fbx", "dae", "3ds", "ply", "stl"};
}

} // namespace chiaro
