#pragma once

#include "model/geometry/mesh.h"

#include <optional>

namespace chiaro::render {

/// A mesh that encloses space, but for a few flat openings on its outside, such as a column's two ends.
///
/// Chiaro draws both sides of every triangle. Yet a closedMesh's inner side can be seen only from within or through an
/// opening, and leaving it out otherwise halves the work.
struct ClosedMesh {
    bool isInsideOut = false;         ///< Its triangles run clockwise when seen from outside.
    std::vector<glm::dvec4> openings; ///< Planes in the mesh's space, facing outwards.
};

std::optional<ClosedMesh> closedMeshOf(const Mesh& mesh);

/// Where a projection looks from.
class Viewpoint {
public:
    explicit Viewpoint(const glm::dmat4& worldToClip);

    enum class Hidden { Neither, Clockwise, Anticlockwise };
    /// Which of a closedMesh's triangles, by how they run on screen, lie behind others. `bounds` are in the world.
    Hidden hiddenSide(const ClosedMesh& closedMesh, const glm::dmat4& meshToWorld, const Bounds& bounds) const;

private:
    glm::dvec4 m_eye{0};    ///< For parallel rays, the direction that they come from, with w = 0.
    double m_nearReach = 0; ///< The near plane may cut open whatever is closer to the eye.
    bool m_isMirrored;
};

} // namespace chiaro::render
