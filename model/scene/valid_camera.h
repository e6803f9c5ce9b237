#pragma once

#include "model/scene/camera.h"

namespace chiaro {

/// Returns a valid camera unchanged. Any other is brought within the limits of a document: it keeps its line of sight,
/// and its target where that is possible.
Camera nearestValid(Camera camera);

} // namespace chiaro
