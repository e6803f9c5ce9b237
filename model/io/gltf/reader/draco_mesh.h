#pragma once

#include "model/io/gltf/reader/accessor.h"

#include <map>

namespace chiaro {

/// What KHR_draco_mesh_compression holds for one primitive.
struct DracoMesh {
    std::map<std::string, GltfAccessor> attributes;
    std::vector<std::uint32_t> corners; ///< There are three for each triangle.
};

/// Returns nothing if the primitive is not compressed. Throws Error.
std::optional<DracoMesh> decodeDracoMesh(const GltfBufferViews& views, const tinygltf::Primitive& primitive);

} // namespace chiaro
