#pragma once

#include "model/geometry/mesh_point.h"
#include "model/shading/light_image.h"

#include <glm/glm.hpp>

/// The lighting equations, compiled as C++ from the same source that the shaders include.
namespace chiaro::glsl {

using namespace glm;

using Image = std::shared_ptr<const LightImage>;

inline bool isSet(const Image& picture)
{
    return picture != nullptr;
}

inline ivec2 sizeOf(const Image& picture)
{
    return {picture->width, picture->height};
}

inline bool wraps(const Image& picture)
{
    return picture->wraps;
}

inline vec3 texelOf(const Image& picture, int index)
{
    return picture->texels[index];
}

#define SHARED inline
#define IN(Type) const Type& // NOLINT(bugprone-macro-parentheses): a type cannot be in parentheses.
// clang-format off
#include "shaders/lighting.glsl"
#include "shaders/transmission.glsl"
#include "shaders/lobe.glsl"
#include "shaders/emitter.glsl"
#include "shaders/emitter_terms.glsl"
// clang-format on
#undef IN
#undef SHARED

inline MaterialValues valuesOf(const ModelMaterial& material)
{
    // An unlit surface reflects nothing. Under PBR that takes a black metal, too rough to have any highlight.
    if (material.isUnlit)
        return {vec3(0), vec3(0), vec3(0), 1, vec3(0), 1, 100};
    const Material& phong = material.phong;
    const PbrMaterial& pbr = material.pbr;
    return {phong.ambient, phong.diffuse, phong.specular, phong.shininess, pbr.baseColor, pbr.metallic, pbr.roughness};
}

inline Opacity opacityAt(const MeshPoint& point, const ModelMaterial& material)
{
    if (material.isOpaque())
        return {1, 0, vec3(0), 0};
    const vec4 color = point.color(material);
    const float coverage = material.coverageOf(color.a);
    if (material.transmission == 0)
        return {coverage, 0, vec3(0), 0};
    return {coverage, material.transmission * point.texel(material, MapKind::Transmission).r,
            material.pbr.baseColor * vec3(color),
            material.pbr.metallic * point.texel(material, MapKind::MetallicRoughness).b};
}

} // namespace chiaro::glsl
