#pragma once

#include "model/rays/projector.h"
#include "model/rays/ray_scene.h"

/// Getting the camera into a building, which opens with the camera outside it.
namespace chiaro {

/// Just past the surface at `pixel`, if the camera is all but touching it and a far larger space lies behind. Zooming
/// alone would close in on a wall for ever.
std::optional<Camera> passedThroughWall(const Projector& view, QPointF pixel, const RayScene& rays);

/// In the largest space behind the surface at `pixel`: at eye level, near one end, looking along it. None if nothing is
/// enclosed there.
std::optional<Camera> steppedInside(const Projector& view, QPointF pixel, const RayScene& rays);

} // namespace chiaro
