#pragma once

#include "model/geometry/mesh.h"
#include "model/rays/embree_api.h"

#include <memory>

namespace chiaro {

/// An Embree scene, which is a bounding volume hierarchy. Only model/rays includes this.
using Bvh = std::shared_ptr<RTCSceneTy>;

/// The BVH of a mesh's triangles. It is built only if no one else holds one for this mesh, and the mesh must outlive
/// it. Throws Error.
Bvh bvhOf(const Mesh& mesh, bool isOpaque);

struct BvhInstance {
    unsigned id; ///< The instance ID that hits report.
    RTCScene mesh;
    glm::mat4 toWorld;
};

/// A top-level BVH over instances of meshes. Throws Error.
Bvh bvhOver(const std::vector<BvhInstance>& instances);

} // namespace chiaro
