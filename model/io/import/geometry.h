#pragma once

#include "model/io/import/material_source.h"
#include "model/scene/mesh.h"

namespace chiaro {

/// The meshes and parts. Meshes refer to materials by Assimp's numbers.
Model importGeometry(const SourceFile& file, const std::vector<MaterialSource>& materials, QStringList& warnings,
                     const Progress& progress);

} // namespace chiaro
