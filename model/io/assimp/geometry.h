#pragma once

#include "model/geometry/mesh.h"
#include "model/io/assimp/material_source.h"

namespace chiaro {

/// Returns a model that has only meshes and parts. The meshes refer to materials by Assimp's indices.
Model importGeometry(const SourceFile& file, const std::vector<MaterialSource>& materials, QStringList& warnings,
                     const Progress& progress);

} // namespace chiaro
