#pragma once

#include "model/scene/light.h"
#include "model/scene/shared_shading.h"

namespace chiaro {

/// The light as the lighting equations take it. What does not apply to its type is left neutral.
inline glsl::LightSource sourceOf(const Light& light)
{
    const glm::vec3 power = light.color * light.intensity;
    glsl::LightSource source{.position = glm::vec3(0),
                             .direction = {0, 0, -1},
                             .attenuation = {1, 0, 0},
                             .inverseRange = 0,
                             .cosOuter = -2,
                             .coneScale = 1,
                             .squaredEdge = false,
                             .ambient = power * light.ambient,
                             .diffuse = power * light.diffuse,
                             .specular = power * light.specular};
    if (hasDirection(light))
        source.direction = glm::normalize(glm::dvec3(light.direction));
    if (hasPosition(light)) {
        source.position = light.position;
        source.attenuation = {light.constant, light.linear, light.quadratic};
        source.inverseRange = light.range ? 1 / *light.range : 0;
    }
    if (light.type == LightType::Spot) {
        source.cosOuter = std::cos(glm::radians(light.outerAngle));
        // Equal angles make the ramp as steep as floats allow: a hard edge.
        source.coneScale = 1 / std::max(std::cos(glm::radians(light.innerAngle)) - source.cosOuter, 1e-9f);
        source.squaredEdge = light.edge == ConeEdge::Squared;
    }
    return source;
}

} // namespace chiaro
