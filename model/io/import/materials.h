#pragma once

#include "model/io/import/assimp_reader.h"
#include "model/scene/mesh.h"

namespace chiaro {

/// One for each of Assimp's materials. Only the maps that the `meshes` need are read; their paths join `filesRead`.
std::vector<ModelMaterial> importMaterials(const SourceFile& file, const std::vector<Mesh>& meshes,
                                           QStringList& filesRead, QStringList& warnings, const Progress& progress);

/// How the material's colour map lies on a mesh. Its other maps follow suit.
struct UvMapping {
    unsigned channel = 0;   ///< Which of the mesh's sets of texture coordinates.
    glm::mat3 transform{1}; ///< Of coordinates that start at the image's top left.
};

UvMapping uvMapping(const aiMaterial& material);

} // namespace chiaro
