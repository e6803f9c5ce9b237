#pragma once

namespace chiaro::glsl {
#include "shaders/shared_layout.glsl"
} // namespace chiaro::glsl
