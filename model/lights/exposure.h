#pragma once

#include "model/scene/scene.h"

namespace chiaro {

/// The exposure, in stops and rounded to a multiple of `step`, at which the brightest few percent of the levels reach
/// white. Levels of zero are ignored, and if all are zero there is no answer.
std::optional<float> exposureForLevels(std::vector<float> levels, float step);

/// Estimates that exposure for all the lit surfaces of a scene, without drawing it. Shadows are ignored.
float suitableExposure(const Scene& scene);

/// Sets the exposure, and scales the background so that it looks as it did.
void adaptExposure(Look& look, float exposure);

} // namespace chiaro
