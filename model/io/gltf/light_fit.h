#pragma once

#include "model/base/progress.h"
#include "model/scene/scene.h"

namespace chiaro {

/// Whether the light is on and has a falloff that glTF cannot express.
bool needsFit(const Light& light);

/// For each of the scene's lights, the glTF light that comes nearest to its effect on the scene: inverse-square
/// falloff, a squared edge, one colour, no ambient and no size. A light that is already such a light keeps its values
/// exactly, and one that does not shine gets intensity 0. Groups and solo are applied.
/// Throws Error, or whatever `progress` throws.
std::vector<Light> fitGltfLights(const Scene& scene, const Progress& progress = ignoreProgress);

} // namespace chiaro
