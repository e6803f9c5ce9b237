#pragma once

#include "model/geometry/mesh.h"
#include "model/io/gltf/reader/buffer_views.h"
#include "model/io/gltf/reader/material_reader.h"
#include "model/io/gltf/reader/node_tree.h"

namespace chiaro {

/// Fills the model's meshes and parts. The meshes refer to `materials` by index. Throws Error.
void readGltfGeometry(const GltfBufferViews& views, const GltfNodeTree& tree,
                      const std::vector<GltfMaterial>& materials, Model& model, QStringList& warnings,
                      const Progress& progress);

} // namespace chiaro
