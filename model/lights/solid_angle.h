#pragma once

#include "model/scene/light.h"

namespace chiaro {

/// The solid angle that the light fills, in steradians, weighted by its cone's fade or its surface's slant, and by its
/// profile and the luminance of its gobo. Candela times this is lumens. It is zero for a light with no position.
float solidAngle(const Light& light);

} // namespace chiaro
