#include "model/io/assimp/model_file.h"

#include "model/base/limits.h"
#include "model/base/messages.h"
#include "model/io/assimp/assimp_lights_cameras.h"
#include "model/io/assimp/geometry.h"
#include "model/io/assimp/materials.h"

namespace chiaro {

ImportedModel readAssimpModel(const ImportRequest& request, const Progress& progress)
{
    ImportedModel imported;
    const SourceFile file = readWithAssimp(request.path, request.relinks, partOf(progress, 0, 0.5f));
    const std::vector<MaterialSource> materials = materialSources(file);

    Model model = importGeometry(file, materials, imported.warnings, partOf(progress, 0.5f, 0.7f));
    model.files = file.opened;
    for (const QString& name : file.missingFiles)
        model.missingFiles.push_back({name, IoText::tr("The file %1 was not found").arg(name)});
    importMaterials(file, materials, model, imported.warnings, partOf(progress, 0.7f, 1));
    model.files.removeDuplicates();
    for (const MissingFile& missing : model.missingFiles)
        imported.warnings << missing.warning;

    imported.model = std::make_shared<const Model>(std::move(model));

    if (request.scope == ImportScope::Everything) {
        LightCameraImporter importer(imported, request);
        importAssimpLightsAndCameras(file, importer);
        checkListSize("lights", imported.lights.size());
        checkListSize("cameras", imported.cameras.size());
    }
    imported.warnings.removeDuplicates();
    return imported;
}

} // namespace chiaro
