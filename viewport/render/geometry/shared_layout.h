#pragma once

#include "model/shading/shared_shading.h"

/// The constants that the renderer and the shaders must agree on, compiled from the shaders' own file.
namespace chiaro::glsl {
#include "shaders/shared_layout.glsl"
} // namespace chiaro::glsl
