#pragma once

#include "model/io/import/assimp_reader.h"
#include "model/scene/mesh.h"

namespace chiaro {

/// One for each of Assimp's materials. Only the maps that the `meshes` need are read.
std::vector<ModelMaterial> importMaterials(const SourceFile& file, const std::vector<Mesh>& meshes,
                                           QStringList& warnings, const Progress& progress);

/// Which of a mesh's sets of texture coordinates the material's colour map uses.
unsigned uvChannel(const aiMaterial& material);

} // namespace chiaro
