#include "model/io/import/model_import.h"

#include "model/io/import/geometry.h"
#include "model/io/import/materials.h"
#include "model/io/import/rig.h"

namespace chiaro {

ImportedModel importModel(const QString& path, ImportScope scope, const Progress& progress)
{
    const auto stage = [&](float from, float to) {
        return [&progress, from, to](float fraction) { progress(from + (to - from) * fraction); };
    };
    ImportedModel imported;
    const SourceFile file = readWithAssimp(path, imported.warnings, stage(0, 0.5f));

    Model model = importGeometry(file, imported.warnings, stage(0.5f, 0.7f));
    model.files = file.opened;
    model.materials = importMaterials(file, model.meshes, model.files, imported.warnings, stage(0.7f, 1));
    model.files.removeDuplicates();
    imported.model = std::make_shared<const Model>(std::move(model));

    if (scope == ImportScope::Everything && (file.scene->HasLights() || file.scene->HasCameras())) {
        Rig rig(imported);
        if (file.format == SourceFormat::Gltf)
            addGltfRig(path, rig);
        else
            addAssimpRig(file, rig);
    }
    imported.warnings.removeDuplicates();
    return imported;
}

} // namespace chiaro
