#pragma once

#include "model/io/import/material_source.h"
#include "model/scene/mesh.h"

namespace chiaro {

/// Gives `model`, which has its meshes, a material for each source. Only the maps that the meshes need are read.
void importMaterials(const SourceFile& file, const std::vector<MaterialSource>& sources, Model& model,
                     QStringList& warnings, const Progress& progress);

} // namespace chiaro
