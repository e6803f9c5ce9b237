#pragma once

#include "model/rays/projector.h"
#include "model/rays/ray_scene.h"

/// These functions move the camera into a building, since a model opens with the camera outside it.
namespace chiaro {

/// Returns a camera just past the surface at `pixel`, if the camera almost touches that surface and a far larger space
/// lies behind it. Zooming alone would approach a wall for ever.
std::optional<Camera> passedThroughWall(const Projector& view, QPointF pixel, const RayScene& rays);

/// Returns a camera in the largest space behind the surface at `pixel`: at eye level, near one end and looking along
/// it. Returns no value if nothing is enclosed there.
std::optional<Camera> steppedInside(const Projector& view, QPointF pixel, const RayScene& rays);

} // namespace chiaro
