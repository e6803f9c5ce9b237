#pragma once

#include "model/io/import/assimp_reader.h"
#include "model/scene/mesh.h"

namespace chiaro {

/// The meshes and parts. Meshes refer to materials by Assimp's numbers.
Model importGeometry(const SourceFile& file, QStringList& warnings, const Progress& progress);

} // namespace chiaro
