#include "viewport/render/geometry/closed_mesh.h"

#include <QHashFunctions>
#include <glm/gtc/matrix_access.hpp>
#include <meshoptimizer.h>

#include <algorithm>
#include <map>
#include <numeric>

namespace chiaro::render {
namespace {

using Corner = std::uint32_t;
using Edge = std::pair<Corner, Corner>;

constexpr std::size_t maxOpenings = 8;
constexpr std::ptrdiff_t maxRimCorners = 4096;

/// Union-find over the mesh's corners.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t corners) : m_parents(corners)
    {
        std::iota(m_parents.begin(), m_parents.end(), 0);
    }

    void join(Corner a, Corner b) { m_parents[of(b)] = of(a); }

    Corner of(Corner corner)
    {
        while (m_parents[corner] != corner)
            corner = m_parents[corner] = m_parents[m_parents[corner]];
        return corner;
    }

private:
    std::vector<Corner> m_parents;
};

/// A mesh whose vertices are merged by position alone, whatever their normals and uv.
struct Welded {
    std::vector<glm::ivec3> corners; ///< Relative to the mesh's centre, in multiples of `step`.
    std::vector<Corner> indices;
    double step; ///< Coarse enough to close the seams that rounding leaves.

    explicit Welded(const Mesh& mesh) : indices(mesh.indices.size()), step(2e-6 * mesh.bounds.radius() + 1e-30)
    {
        for (const Vertex& vertex : mesh.vertices)
            corners.emplace_back(glm::round(glm::dvec3(vertex.position - mesh.bounds.center()) / step));
        meshopt_generateShadowIndexBuffer(indices.data(), mesh.indices.data(), indices.size(), corners.data(),
                                          corners.size(), sizeof(glm::ivec3), sizeof(glm::ivec3));
    }

    glm::dvec3 at(Corner corner) const { return corners[corner]; }
    Edge edge(std::size_t i) const { return {indices[i], indices[i % 3 == 2 ? i - 2 : i + 1]}; }
};

/// The edges that have no opposite edge in another triangle. Returns nothing if there are very many.
std::optional<std::vector<Edge>> boundaryEdgesOf(const Welded& mesh)
{
    // Away from the boundary, a corner's edges lead to the same corners as they come from, so these sums cancel.
    std::vector<std::size_t> balance(mesh.corners.size());
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        const auto [from, to] = mesh.edge(i);
        balance[from] += ::qHash(to);
        balance[to] -= ::qHash(from);
    }
    if (std::ssize(balance) - std::ranges::count(balance, 0u) > maxRimCorners)
        return std::nullopt;
    std::map<Edge, int> surplus;
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        if (const auto [from, to] = mesh.edge(i); balance[from] != 0 && balance[to] != 0) {
            ++surplus[{from, to}];
            --surplus[{to, from}];
        }
    }
    std::vector<Edge> boundary;
    for (const auto& [edge, count] : surplus)
        boundary.insert(boundary.end(), std::max(count, 0), edge);
    return boundary;
}

/// The polygon that would close one loop of the boundary, wound like the mesh.
struct Cap {
    glm::dvec3 doubleArea{0};
    std::vector<Corner> corners;
};

std::map<Corner, Cap> capsOver(const std::vector<Edge>& boundary, const Welded& mesh)
{
    DisjointSets loops(mesh.corners.size());
    for (const auto& [from, to] : boundary)
        loops.join(from, to);
    std::map<Corner, Cap> caps;
    for (const auto& [from, to] : boundary) {
        Cap& cap = caps[loops.of(from)];
        cap.doubleArea += glm::cross(mesh.at(to), mesh.at(from));
        cap.corners.push_back(from);
    }
    return caps;
}

/// 1 if every piece, with its caps on, is wound to face outwards, -1 if every one faces inwards, and else 0.
int windingOf(const Welded& mesh, const std::map<Corner, Cap>& caps)
{
    DisjointSets pieces(mesh.corners.size());
    for (std::size_t i = 0; i < mesh.indices.size(); ++i)
        pieces.join(mesh.edge(i).first, mesh.edge(i).second);
    std::vector<double> volumes(mesh.corners.size()); // six times over
    for (auto corner = mesh.indices.begin(); corner != mesh.indices.end(); corner += 3)
        volumes[pieces.of(*corner)] += glm::dot(mesh.at(corner[0]), glm::cross(mesh.at(corner[1]), mesh.at(corner[2])));
    for (const auto& [corner, cap] : caps)
        volumes[pieces.of(corner)] += glm::dot(mesh.at(corner), cap.doubleArea);
    const auto [least, most] = std::ranges::minmax(volumes);
    return int(most > 0) - int(least < 0);
}

} // namespace

std::optional<ClosedMesh> closedMeshOf(const Mesh& mesh)
{
    if (mesh.indices.empty())
        return std::nullopt;
    const Welded welded(mesh);
    const std::optional<std::vector<Edge>> boundary = boundaryEdgesOf(welded);
    if (!boundary)
        return std::nullopt;
    const std::map<Corner, Cap> caps = capsOver(*boundary, welded);
    const int winding = caps.size() <= maxOpenings ? windingOf(welded, caps) : 0;
    if (winding == 0)
        return std::nullopt;

    ClosedMesh closedMesh{winding < 0, {}};
    for (const auto& [onBoundary, cap] : caps) {
        const glm::dvec3 outwards = double(winding) * glm::normalize(cap.doubleArea);
        const double offset = glm::dot(outwards, welded.at(onBoundary));
        const auto height = [&](Corner corner) { return glm::dot(outwards, welded.at(corner)) - offset; };
        constexpr double slack = 4; // steps
        const auto isOnCap = [&](Corner corner) { return std::abs(height(corner)) < slack; };
        const auto isUnderCap = [&](Corner corner) { return height(corner) < slack; };
        const auto hasDepth = [&](Corner corner) { return height(corner) < -100 * slack; };
        if (!std::ranges::all_of(cap.corners, isOnCap) || !std::ranges::all_of(welded.indices, isUnderCap) ||
            !std::ranges::any_of(welded.indices, hasDepth))
            return std::nullopt;
        closedMesh.openings.emplace_back(outwards, (slack - offset) * welded.step -
                                                       glm::dot(outwards, glm::dvec3(mesh.bounds.center())));
    }
    return closedMesh;
}

Viewpoint::Viewpoint(const glm::dmat4& worldToClip) : m_isMirrored(glm::determinant(worldToClip) > 0)
{
    const glm::dmat4 clipToWorld = glm::inverse(worldToClip);
    if (glm::dvec3(glm::row(worldToClip, 3)) == glm::dvec3(0)) {
        m_eye = {-glm::dvec3(clipToWorld[2]), 0};
        m_nearPlane = glm::row(worldToClip, 2) + glm::row(worldToClip, 3);
        return;
    }
    m_eye = clipToWorld[2] / clipToWorld[2].w;
    for (const double x : {-1, 1}) {
        for (const double y : {-1, 1}) {
            const glm::dvec4 corner = clipToWorld * glm::dvec4(x, y, -1, 1);
            m_nearReach = std::max(m_nearReach, 1.01 * glm::distance(corner / corner.w, m_eye));
        }
    }
}

Viewpoint::Hidden Viewpoint::hiddenSide(const ClosedMesh& closedMesh, const glm::dmat4& meshToWorld,
                                        const Bounds& bounds) const
{
    const double volumeScale = glm::determinant(glm::dmat3(meshToWorld));
    const bool mayBeCutOpen = m_eye.w != 0
                                  ? bounds.distanceTo(m_eye) <= m_nearReach
                                  : glm::dot(m_nearPlane, glm::dvec4(bounds.center(), 1)) <=
                                        glm::dot(glm::abs(glm::dvec3(m_nearPlane)), glm::dvec3(bounds.halfSize()));
    if (volumeScale == 0 || mayBeCutOpen)
        return Hidden::Neither;
    if (!closedMesh.openings.empty()) {
        const glm::dvec4 eye = glm::inverse(meshToWorld) * m_eye;
        if (std::ranges::any_of(closedMesh.openings, [&](const glm::dvec4& plane) { return glm::dot(plane, eye) > 0; }))
            return Hidden::Neither;
    }
    return closedMesh.isInsideOut ^ m_isMirrored ^ (volumeScale < 0) ? Hidden::Anticlockwise : Hidden::Clockwise;
}

} // namespace chiaro::render
