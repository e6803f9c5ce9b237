#include "model/io/import/model_import.h"

#include "model/io/import/geometry.h"
#include "model/io/import/gltf_outline.h"
#include "model/io/import/in_parallel.h"
#include "model/io/import/materials.h"
#include "model/io/import/rig.h"
#include "model/io/messages.h"

namespace chiaro {

ImportedModel importModel(const QString& path, ImportScope scope, const Progress& progress, const Relinks& relinks)
{
    ImportedModel imported;
    const SourceFile file = readWithAssimp(path, relinks, partOf(progress, 0, 0.5f));
    const std::vector<MaterialSource> materials = materialSources(file);

    Model model = importGeometry(file, materials, imported.warnings, partOf(progress, 0.5f, 0.7f));
    model.files = file.opened;
    for (const QString& name : file.missingFiles)
        model.missingFiles.push_back({name, IoText::tr("The file %1 was not found").arg(name)});
    importMaterials(file, materials, model, imported.warnings, partOf(progress, 0.7f, 1));
    model.files.removeDuplicates();
    for (const MissingFile& missing : model.missingFiles)
        imported.warnings << missing.warning;
    imported.warnings << extensionWarnings(file.gltf);
    imported.model = std::make_shared<const Model>(std::move(model));

    if (scope == ImportScope::Everything) {
        Rig rig(imported);
        if (file.format == SourceFormat::Gltf)
            addGltfRig(file.gltf, rig, imported.extras);
        else
            addAssimpRig(file, rig);
    }
    imported.warnings.removeDuplicates();
    return imported;
}

const ImportedModel& ModelCache::modelFor(const Object& object, const Progress& progress)
{
    std::list<Entry>& entries = m_entries[object.source];
    auto entry = std::ranges::find(entries, object.relinks, &Entry::relinks);
    if (entry == entries.end()) {
        Entry fresh{object.relinks, {}, {}};
        try {
            fresh.imported = importModel(object.source, ImportScope::Geometry, progress, object.relinks);
        } catch (const Error& error) {
            fresh.failure = error.message();
        }
        entry = entries.insert(entries.end(), std::move(fresh));
    }
    if (!entry->imported.model)
        throw Error(entry->failure);
    return entry->imported;
}

} // namespace chiaro
