#pragma once

#include "model/base/asset_contents.h"
#include "model/geometry/bounds.h"
#include "model/geometry/material.h"

#include <glm/ext/vector_uint4_sized.hpp>

#include <QSet>
#include <cstdint>
#include <vector>

namespace chiaro {

struct Vertex {
    glm::vec3 position{0};
    glm::vec3 normal{0};           ///< A zero normal means flat shading.
    std::array<glm::vec2, 2> uv{}; ///< (0, 0) is the image's top left.
    glm::u16vec4 color{0xffff};    ///< Linear RGB and opacity.
    /// glTF's tangent, times 32767, with the bitangent's sign in w. If it is zero, it is derived from the uv.
    glm::i16vec4 tangent{0};
};

/// A run of triangles that lie close together, so that they can be culled as one.
struct Cluster {
    std::uint32_t firstIndex = 0;
    std::uint32_t indexCount = 0;
    Bounds bounds;
};

/// Triangles with one material, in the mesh's own space. Made by makeMesh().
struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<Cluster> clusters;
    Bounds bounds;
    int material = 0; ///< An index into Model::materials.
};

/// Welds equal vertices and orders the triangles into clusters. Positions must be finite and indices in range.
Mesh makeMesh(std::vector<Vertex> vertices, std::vector<std::uint32_t> indices, int material);

/// One use of a mesh in a model. Meshes used many times are stored once.
struct Part {
    QString name;           ///< The name of its node. The meshes of one node share it.
    int mesh = 0;           ///< An index into Model::meshes.
    glm::mat4 transform{1}; ///< Mesh to model space, in metres with Y up.
};

/// The geometry and materials of a model file or a built-in shape. It never changes once it is built, so scenes, undo
/// steps and threads can share it.
struct Model : AssetContents {
    std::vector<Mesh> meshes;
    std::vector<ModelMaterial> materials;
    std::vector<Part> parts;
    QSet<QString> hiddenParts{}; ///< The names of the parts that the file hides.
    /// The point in the file's coordinates that is the origin of the model's space. It is zero except for a model in
    /// survey coordinates, which floats could not hold.
    glm::dvec3 offset{0};
};

} // namespace chiaro
