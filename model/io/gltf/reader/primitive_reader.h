#pragma once

#include "model/geometry/mesh.h"
#include "model/io/gltf/reader/buffer_views.h"
#include "model/io/gltf/reader/material_reader.h"

namespace chiaro {

/// The pose that is baked into a mesh's vertices.
struct GltfDeformation {
    std::vector<double> morphWeights;
    /// For each of a skin's joints, the transform from the mesh's space to the model's. It is null without a skin.
    const std::vector<glm::mat4>* joints = nullptr;
};

struct GltfPrimitiveMesh {
    Mesh mesh; ///< It is empty if the primitive has no triangles.
    bool isInModelSpace = false;
    bool lostTriangles = false; ///< Whether some corners were not finite.
};

bool isSurface(const tinygltf::Primitive& primitive);

/// The number of triangles that a primitive claims to have, without reading its data. Throws Error.
std::size_t claimedTriangles(const tinygltf::Model& gltf, const tinygltf::Primitive& primitive);

/// Reads a primitive for a material, whose index is `materialIndex`. Throws Error.
GltfPrimitiveMesh readGltfPrimitive(const GltfBufferViews& views, const tinygltf::Primitive& primitive,
                                    const GltfMaterial& material, int materialIndex,
                                    const GltfDeformation& deformation);

} // namespace chiaro
