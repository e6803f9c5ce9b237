#pragma once

#include "model/scene/light.h"
#include "viewport/tools/overlay_shape.h"

namespace chiaro {

/// An environment is everywhere, so its icon sits in the picture's lower right corner, outside the sky dome. The ring
/// round it is the horizon seen from above, with the way that the camera faces at the top.
class EnvironmentDial {
public:
    static constexpr double radius = 34;

    /// `slot` is the number of environments that come before this one in the scene.
    EnvironmentDial(const Projector& view, int slot);
    EnvironmentDial(const Projector& view, const std::vector<Light>& lights, int row);

    QPointF center() const { return m_center; }

    /// The place on the ring of the middle of an image with this rotation.
    QPointF pixelOf(float rotation) const;
    /// The inverse of pixelOf(), for any pixel. It is not wrapped.
    float rotationAt(QPointF pixel) const;

    /// Adds the ring, a wedge for what the camera sees, and a line to the middle of the image.
    void addGuide(OverlayShapes& shapes, float rotation) const;

private:
    QPointF m_center;
    double m_heading;   ///< Degrees anticlockwise from -Z, seen from above.
    double m_halfField; ///< Half the camera's horizontal field of view, in degrees.
};

/// Whether the light is an environment that its rotation turns. An even one and the sky are not.
bool hasRotation(const Light& light);

} // namespace chiaro
