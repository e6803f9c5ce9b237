#pragma once

#include "model/shading/light_image.h"

namespace chiaro {

/// A clear sky over dull ground, as an equirectangular picture. It leaves out the sun's disc, for which a directional
/// light stands. With the sun 60 degrees high, a white floor under it has the value 1. `toSun` has any length but zero.
LightImage daylightSky(const glm::vec3& toSun);

} // namespace chiaro
