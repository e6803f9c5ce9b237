#pragma once

#include "viewport/tools/mark.h"

namespace chiaro {

/// A directional light has no place in the scene, so its icon rides on a ball drawn round the middle of the picture,
/// on the side that the light comes from. That keeps it in reach from anywhere, indoors too.
class SkyDome {
public:
    explicit SkyDome(const Projector& view);

    /// `direction` is the way the light travels.
    QPointF pixelOf(const glm::vec3& direction) const;

    /// The direction whose icon is at `pixel`, on the same half of the ball, near or far, as `start`. Past the rim it
    /// rolls on to the other half.
    glm::vec3 directionAt(QPointF pixel, const glm::vec3& start) const;

    /// The horizon, the light's height above it, and an arrow the way it shines.
    void addGuide(Marks& marks, const glm::vec3& direction) const;

private:
    QPointF pixelOfOffset(const glm::vec3& offset) const;

    glm::mat3 m_basis;
    QPointF m_center;
    float m_radius;
};

} // namespace chiaro
