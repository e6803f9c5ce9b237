#pragma once

#include "model/geometry/material.h"

#include <glm/glm.hpp>

/// The lighting equations, compiled as C++ from the same source that the shaders include.
namespace chiaro::glsl {

using namespace glm;

#define SHARED inline
#include "shaders/lighting.glsl"
#undef SHARED

inline MaterialValues valuesOf(const ModelMaterial& material)
{
    const Material& phong = material.phong;
    const PbrMaterial& pbr = material.pbr;
    return {phong.ambient, phong.diffuse, phong.specular, phong.shininess, pbr.baseColor, pbr.metallic, pbr.roughness};
}

} // namespace chiaro::glsl
