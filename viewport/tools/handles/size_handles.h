#pragma once

#include "viewport/tools/handles/light_knobs.h"

namespace chiaro {

/// Adds the square knobs that set a light's width, height, radius or angular diameter. Its centre stays where it is.
void addSizeHandles(const LightKnobs& knobs);

} // namespace chiaro
