#pragma once

#include "model/io/gltf/reader/node_tree.h"
#include "model/io/import/imported_model.h"

namespace chiaro {

/// Adds the scene's lights, cameras and extras to `imported`, which must already have its geometry. Throws Error.
void readGltfLightsAndCameras(const GltfFile& file, const GltfNodeTree& tree, const ImportRequest& request,
                              ImportedModel& imported);

} // namespace chiaro
