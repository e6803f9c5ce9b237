#pragma once

#include "model/scene/scene.h"

namespace chiaro {

/// In stops: the exposure at which the brightest few percent of the lit surfaces reach white. It ignores shadows.
float suitableExposure(const Scene& scene);

} // namespace chiaro
