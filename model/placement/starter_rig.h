#pragma once

#include "model/geometry/bounds.h"
#include "model/scene/light.h"

#include <vector>

namespace chiaro {

/// A key, a fill and a back light around `bounds`, for exposure 0. The same bounds always give the same lights.
std::vector<Light> starterRig(const Bounds& bounds);

} // namespace chiaro
