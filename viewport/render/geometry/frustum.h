#pragma once

#include "model/geometry/bounds.h"

#include <glm/gtc/matrix_access.hpp>

#include <algorithm>
#include <array>

namespace chiaro::render {

/// The volume that one pass can see: inside the four side planes of a projection, and optionally within `reach` of a
/// point.
class Frustum {
public:
    explicit Frustum(const glm::dmat4& worldToClip, const glm::vec3& origin = glm::vec3(0),
                     float reach = std::numeric_limits<float>::infinity())
        : m_origin(origin), m_reach(reach)
    {
        for (int side = 0; side < 4; ++side) {
            const glm::dvec4 plane =
                glm::row(worldToClip, 3) + (side % 2 ? 1.0 : -1.0) * glm::row(worldToClip, side / 2);
            m_planes.at(side) = plane / glm::length(glm::dvec3(plane));
        }
    }

    /// The test is conservative: it may return true for a box that only comes close.
    bool touches(const Bounds& box) const
    {
        const glm::vec3 gap = m_origin - glm::clamp(m_origin, box.min, box.max);
        if (glm::dot(gap, gap) > m_reach * m_reach)
            return false;
        const glm::vec4 center(box.center(), 1);
        // The padding covers the rounding of the planes, which grows with the distance from the world's origin.
        const glm::vec3 half = box.halfSize() + 1e-6f * glm::abs(box.center());
        return std::ranges::all_of(m_planes, [&](const glm::vec4& plane) {
            return glm::dot(plane, center) + glm::dot(glm::abs(glm::vec3(plane)), half) >= 0;
        });
    }

private:
    std::array<glm::vec4, 4> m_planes{};
    glm::vec3 m_origin;
    float m_reach;
};

} // namespace chiaro::render
