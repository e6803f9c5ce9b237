#include "model/scene/light.h"

#include "model/scene/shared_shading.h"

namespace chiaro {

float falloff(const Light& light, float distance)
{
    if (!hasPosition(light))
        return 1;
    return glsl::falloff({light.constant, light.linear, light.quadratic}, light.range ? 1 / *light.range : 0, distance);
}

bool givesAmbient(const Light& light)
{
    return light.enabled && light.intensity * light.color * light.ambient != glm::vec3(0);
}

} // namespace chiaro
