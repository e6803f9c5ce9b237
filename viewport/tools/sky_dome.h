#pragma once

#include "viewport/tools/overlay_shape.h"

namespace chiaro {

/// A sun has no position, so its icon lies on a sphere drawn round the middle of the picture, on the side that the
/// light comes from. That keeps the icon within reach from anywhere, even indoors.
class SkyDome {
public:
    explicit SkyDome(const Projector& view);

    /// `direction` is the way the light travels.
    QPointF pixelOf(const glm::vec3& direction) const;

    /// The direction whose icon is at `pixel`, on the same hemisphere, near or far, as `start`. Past the rim, it
    /// continues onto the other hemisphere.
    glm::vec3 directionAt(QPointF pixel, const glm::vec3& start) const;

    /// Adds the horizon, an arc for the light's elevation and an arrow in the direction that it shines.
    void addGuide(OverlayShapes& shapes, const glm::vec3& direction) const;

    /// Adds the rim of a sun that is `diameter` degrees across, if it has one.
    void addDisc(OverlayShapes& shapes, const glm::vec3& direction, float diameter) const;

private:
    QPointF pixelOfOffset(const glm::vec3& offset) const;

    glm::mat3 m_basis;
    QPointF m_center;
    float m_radius;
};

} // namespace chiaro
