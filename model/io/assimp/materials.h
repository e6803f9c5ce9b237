#pragma once

#include "model/geometry/mesh.h"
#include "model/io/assimp/material_source.h"

namespace chiaro {

/// Gives `model`, which has its meshes, a material for each source. Only the maps that the meshes need are read.
void importMaterials(const SourceFile& file, const std::vector<MaterialSource>& sources, Model& model,
                     QStringList& warnings, const Progress& progress);

} // namespace chiaro
