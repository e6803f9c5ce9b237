#pragma once

#include "model/scene/scene.h"

namespace chiaro {

/// In stops: the exposure at which the brightest few percent of the lit surfaces reach white. It ignores shadows.
float suitableExposure(const Scene& scene);

/// Sets the exposure, and makes up for it in the background, which then looks as it did.
void adaptExposure(Look& look, float exposure);

} // namespace chiaro
