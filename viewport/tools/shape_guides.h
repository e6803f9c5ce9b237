#pragma once

#include "model/scene/light.h"
#include "viewport/tools/overlay_shape.h"

namespace chiaro {

/// A unit vector that is square to `axis` and to the line of sight, so that it leads to the outline of a cone or tube.
glm::vec3 outlineSide(const Ray& axis, const Projector& view);

/// Adds the outline of the light's rectangle, disc, tube or ball. Short strokes mark the side that a flat one lights.
void addShapeOutline(OverlayShapes& shapes, const Light& light, const Projector& view);

/// Adds the polar curves of the light's profile, through its width axis and, fainter, through its height axis.
void addProfileCurves(OverlayShapes& shapes, const Light& light, const Projector& view);

/// How far the peak on a gobo's frame is from its middle, in half sides.
constexpr float goboPeak = 1.14f;

/// Adds the square that a gobo fills, with a peak on its top. `axes` are those of the light.
void addGoboFrame(OverlayShapes& shapes, const glm::vec3& center, const glm::mat3& axes, float halfSide,
                  const Projector& view);

} // namespace chiaro
