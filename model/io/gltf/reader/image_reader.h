#pragma once

#include "model/io/gltf/reader/buffer_views.h"
#include "model/io/gltf/reader/node_tree.h"

#include <set>

namespace chiaro {

/// Decodes the images with these indices. One that cannot be read is null, and is listed in `contents`. Throws Error.
QHash<int, QImage> readGltfImages(const GltfFile& file, const GltfBufferViews& views, const GltfNodeTree& tree,
                                  const std::set<int>& wanted, const ImportRequest& request, AssetContents& contents,
                                  const Progress& progress);

} // namespace chiaro
