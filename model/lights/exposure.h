#pragma once

#include "model/scene/scene.h"

namespace chiaro {

/// In stops, rounded to a multiple of `step`: the exposure at which the brightest few percent of the levels that are
/// above zero reach white. None if there are none.
std::optional<float> exposureForLevels(std::vector<float> levels, float step);

/// That exposure for all the lit surfaces of a scene, without drawing it. It ignores shadows.
float suitableExposure(const Scene& scene);

/// Sets the exposure, and makes up for it in the background, which then looks as it did.
void adaptExposure(Look& look, float exposure);

} // namespace chiaro
