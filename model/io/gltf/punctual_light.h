#pragma once

#include "model/scene/scene.h"

namespace chiaro {

/// The nearest sun, point or spot with no size, profile or gobo. It keeps the light's falloff and its lumens. An
/// environment becomes a sun that gives the same light to a surface that faces it. `light` is one of the scene's, or an
/// effective light.
Light nearestPunctualLight(const Light& light, const Scene& scene);

} // namespace chiaro
