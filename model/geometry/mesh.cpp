#include "model/geometry/mesh.h"

#include <meshoptimizer.h>

#include <algorithm>
#include <array>
#include <span>

namespace chiaro {
namespace {

// Smaller clusters cull better, larger ones cost fewer draws.
constexpr std::size_t maxClusterTriangles = 512;

struct SortedTriangle {
    std::array<std::uint32_t, 3> corners;
    glm::vec3 center{0};
    std::uint32_t rank = 0; ///< In the order that reuses the most vertices.
};

void appendClusters(std::span<SortedTriangle> triangles, Mesh& mesh)
{
    if (triangles.size() > maxClusterTriangles) {
        Bounds centers;
        for (const SortedTriangle& triangle : triangles)
            centers.add(triangle.center);
        const glm::vec3 size = centers.halfSize();
        const int axis = size.x >= size.y && size.x >= size.z ? 0 : size.y >= size.z ? 1 : 2;
        const std::size_t half = triangles.size() / 2;
        std::nth_element(triangles.begin(), triangles.begin() + std::ptrdiff_t(half), triangles.end(),
                         [axis](const auto& a, const auto& b) { return a.center[axis] < b.center[axis]; });
        appendClusters(triangles.first(half), mesh);
        appendClusters(triangles.subspan(half), mesh);
        return;
    }
    std::ranges::sort(triangles, {}, &SortedTriangle::rank);
    Cluster cluster{std::uint32_t(mesh.indices.size()), std::uint32_t(3 * triangles.size()), {}};
    for (const SortedTriangle& triangle : triangles) {
        for (const std::uint32_t corner : triangle.corners) {
            mesh.indices.push_back(corner);
            cluster.bounds.add(mesh.vertices[corner].position);
        }
    }
    mesh.bounds.add(cluster.bounds);
    mesh.clusters.push_back(cluster);
}

} // namespace

Mesh makeMesh(std::vector<Vertex> vertices, std::vector<std::uint32_t> indices, int material)
{
    Mesh mesh;
    mesh.material = material;
    if (indices.empty())
        return mesh;

    std::vector<std::uint32_t> remap(vertices.size());
    mesh.vertices.resize(meshopt_generateVertexRemap(remap.data(), indices.data(), indices.size(), vertices.data(),
                                                     vertices.size(), sizeof(Vertex)));
    meshopt_remapVertexBuffer(mesh.vertices.data(), vertices.data(), vertices.size(), sizeof(Vertex), remap.data());

    meshopt_remapIndexBuffer(indices.data(), indices.data(), indices.size(), remap.data());
    constexpr unsigned cachedVertices = 16;
    meshopt_optimizeVertexCacheFifo(indices.data(), indices.data(), indices.size(), mesh.vertices.size(),
                                    cachedVertices);

    std::vector<SortedTriangle> triangles(indices.size() / 3);
    for (std::size_t i = 0; i < indices.size(); ++i) {
        triangles[i / 3].corners[i % 3] = indices[i];
        triangles[i / 3].center += mesh.vertices[indices[i]].position;
        triangles[i / 3].rank = std::uint32_t(i / 3);
    }
    mesh.indices.reserve(indices.size());
    appendClusters(triangles, mesh);
    meshopt_optimizeVertexFetch(mesh.vertices.data(), mesh.indices.data(), mesh.indices.size(), mesh.vertices.data(),
                                mesh.vertices.size(), sizeof(Vertex));
    return mesh;
}

} // namespace chiaro
