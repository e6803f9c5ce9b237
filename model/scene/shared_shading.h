#pragma once

#include <glm/glm.hpp>

/// The lighting equations, compiled as C++ from the same source that the shaders include.
namespace chiaro::glsl {

using namespace glm;

#define SHARED inline
#include "shaders/lighting.glsl"
#undef SHARED

} // namespace chiaro::glsl
