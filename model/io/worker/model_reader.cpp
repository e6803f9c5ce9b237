#include "model/io/worker/model_reader.h"

#include "model/base/file_access.h"
#include "model/io/assimp/model_file.h"
#include "model/io/gltf/reader/gltf_reader.h"

namespace chiaro {

ImportedModel readModelFile(const ImportRequest& request, const Progress& progress)
{
    // A VRM avatar is a .glb file by another name.
    if (QStringList{"gltf", "glb", "vrm"}.contains(suffixOf(request.path)))
        if (std::optional<ImportedModel> imported = readGltf(request, progress))
            return std::move(*imported);
    return readAssimpModel(request, progress);
}

} // namespace chiaro
