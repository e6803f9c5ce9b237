#pragma once

#include "model/geometry/mesh.h"
#include "model/io/assimp/material_source.h"

namespace chiaro {

/// The meshes and parts. Meshes refer to materials by Assimp's numbers.
Model importGeometry(const SourceFile& file, const std::vector<MaterialSource>& materials, QStringList& warnings,
                     const Progress& progress);

} // namespace chiaro
