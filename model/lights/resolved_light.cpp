#include "model/lights/resolved_light.h"

#include <algorithm>
#include <cmath>

namespace chiaro {

LightShape::LightShape() : LightSource()
{
    direction = {0, 0, -1};
    attenuation = {1, 0, 0};
    cosOuter = -2;
    coneScale = 1;
}

LightShape shapeOf(const Light& light)
{
    LightShape shape;
    shape.type = light.type;
    shape.castsShadows = light.shadows;
    if (hasDirection(light))
        shape.direction = glm::normalize(glm::dvec3(light.direction));
    if (isEnvironment(light))
        shape.direction = -axesOf(light)[2];
    if (hasPosition(light)) {
        shape.position = light.position;
        shape.attenuation = {light.constant, light.linear, light.quadratic};
        shape.range = light.range.value_or(shape.range);
        shape.inverseRange = 1 / shape.range;
    }
    if (hasCone(light)) {
        shape.cosOuter = std::cos(glm::radians(light.outerAngle));
        // Equal angles make the ramp as steep as floats allow, which is a hard edge.
        shape.coneScale = 1 / std::max(std::cos(glm::radians(light.innerAngle)) - shape.cosOuter, 1e-9f);
        shape.squaredEdge = light.edge == ConeEdge::Squared ? 1 : 0;
    }
    return shape;
}

ResolvedLights resolveLights(const Scene& scene)
{
    const LightMix mix(scene);
    EmitterResolver emitters(scene);
    ResolvedLights lights(scene.lights.size());
    for (std::size_t row = 0; row < lights.size(); ++row) {
        const Light& light = scene.lights[row];
        if (!mix.shines(light))
            continue;
        LightShape shape = shapeOf(light);
        shape.castsShadows &= scene.look.shadows;
        shape.emitter = emitters.emitterOf(light);
        const glm::vec3 ambient = isEnvironment(light) ? glm::vec3(0) : light.ambient;
        const glm::vec3 power = mix.powerOf(light);
        lights[row] = {std::move(shape), LightColors(power * ambient, power * light.diffuse, power * light.specular)};
    }
    return lights;
}

glm::vec3 backgroundOf(const Scene& scene)
{
    std::optional<LightMix> mix;
    for (const Light& light : scene.lights)
        if (light.visible && isEnvironment(light) && (mix ? *mix : mix.emplace(scene)).shines(light))
            return glm::vec3(0);
    return scene.look.background;
}

std::vector<std::vector<float>> membersOf(const glsl::LightSource& source)
{
    const auto three = [](const glm::vec3& vector) { return std::vector{vector.x, vector.y, vector.z}; };
    // The structured binding stops compiling when a member is added, so the GLSL export cannot miss one.
    const auto& [position, inverseRange, direction, cosOuter, attenuation, coneScale, squaredEdge] = source;
    return {three(position),    {inverseRange}, three(direction), {cosOuter},
            three(attenuation), {coneScale},    {squaredEdge}};
}

} // namespace chiaro
