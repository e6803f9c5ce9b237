#pragma once

#include "model/io/gltf/reader/gltf_file.h"

namespace chiaro {

/// A node of the scene that is shown.
struct GltfPlacement {
    int node = 0;
    int parent = -1; ///< It is -1 for a root.
    glm::dmat4 toModel{1};
};

struct GltfNodeTree {
    std::vector<GltfPlacement> placements; ///< They are in depth-first order, each node before its children.
    std::vector<int> childrenFirst;        ///< The same nodes, once each, each after its children.
    /// The transform of every node in the file, since a skin's joints may lie outside the scene.
    std::vector<glm::dmat4> toModel;
    QJsonObject sceneExtras;
};

/// Gives a file that has no scene one with all its root nodes, and a file that has no nodes one for each mesh.
void ensureGltfScene(tinygltf::Model& gltf);

/// Places the default scene, or else the first. Throws Error if the nodes form a cycle.
GltfNodeTree placeGltfNodes(const tinygltf::Model& gltf);

glm::dmat4 gltfTransform(const glm::dvec3& translation, const glm::dvec4& rotation, const glm::dvec3& scale);

} // namespace chiaro
