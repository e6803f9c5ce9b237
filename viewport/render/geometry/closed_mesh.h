#pragma once

#include "model/geometry/mesh.h"

#include <optional>

namespace chiaro::render {

/// Describes a mesh that encloses a volume, apart from a few flat openings such as the two ends of a column.
///
/// Chiaro normally draws both sides of every triangle. The inside of a closed mesh can be seen only from within or
/// through an opening, so from anywhere else back-face culling is safe, and halves the work.
struct ClosedMesh {
    bool isInsideOut = false;         ///< Its triangles run clockwise when seen from outside.
    std::vector<glm::dvec4> openings; ///< The planes of the openings, in mesh space, facing outwards.
};

std::optional<ClosedMesh> closedMeshOf(const Mesh& mesh);

/// The eye of a projection, for deciding whether a closed mesh can be back-face culled.
class Viewpoint {
public:
    explicit Viewpoint(const glm::dmat4& worldToClip);

    enum class Hidden { Neither, Clockwise, Anticlockwise };
    /// Which winding order can be culled, because such triangles are all hidden behind others. `bounds` is in world
    /// space.
    Hidden hiddenSide(const ClosedMesh& closedMesh, const glm::dmat4& meshToWorld, const Bounds& bounds) const;

private:
    glm::dvec4 m_eye{0};       ///< For an orthographic projection it is the direction towards the viewer, with w = 0.
    double m_nearReach = 0;    ///< A mesh that is closer to the eye than this may be cut open by the near plane.
    glm::dvec4 m_nearPlane{0}; ///< That of an orthographic projection, facing away from the viewer.
    bool m_isMirrored;
};

} // namespace chiaro::render
