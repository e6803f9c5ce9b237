#pragma once

#include "model/rays/projector.h"
#include "model/rays/ray_scene.h"
#include "model/scene/scene.h"

namespace chiaro {

/// Rounds to two significant digits, for values that people will read.
float roundedToTwoDigits(float value);

/// Sets the falloff, range and intensity, so that a white surface `distance` away that faces it gets `brightness`.
void suitBrightness(Light& light, float distance, float brightness);

/// Returns a new, unnamed light in open space, clear of the other lights. It stands just off the surface at `pixel`, or
/// else one near the middle of the picture. It is aimed at that surface and lights it well at the scene's exposure.
/// `rays` holds the scene's objects. An area light is a softbox that fits there, and an environment is the built-in
/// studio, whose image is yet to be loaded.
Light placeLight(LightType type, const Scene& scene, const RayScene& rays, const Projector& view,
                 std::optional<QPointF> pixel = {});

/// Changes the type as the editor should: the light stays about as bright on what it lights, an area light that has
/// never had a size gets one, and an environment without an image gets the studio. `light` may be one of the scene's.
void changeType(Light& light, LightType type, const Scene& scene);

/// A new, unnamed shape that rests against a surface near the middle of the picture, at a size that suits the view.
Object placeObject(Shape shape, const RayScene& rays, const Projector& view);

} // namespace chiaro
