#pragma once

#include "model/scene/projector.h"
#include "model/scene/ray_scene.h"
#include "model/scene/scene.h"

namespace chiaro {

/// A new, unnamed light in open space just off a surface near the middle of the picture, clear of the other lights.
/// It is aimed at that surface and lights it well at the scene's exposure. `rays` holds the scene's objects.
Light placeLight(LightType type, const Scene& scene, const RayScene& rays, const Projector& view);

/// A new, unnamed shape that rests against a surface near the middle of the picture, at a size that suits the view.
Object placeObject(Shape shape, const RayScene& rays, const Projector& view);

} // namespace chiaro
