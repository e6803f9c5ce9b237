#pragma once

#include "model/shading/light_image.h"

namespace chiaro {

/// A photographer's grey studio with softboxes, as an equirectangular picture, for a camera that looks along -Z. A
/// white matte ball under it has a mean value of 0.7.
LightImage studioPanorama();

} // namespace chiaro
