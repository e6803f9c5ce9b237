#include "model/scene/light.h"

#include "model/geometry/look_basis.h"

#include <glm/ext/matrix_transform.hpp>

#include <algorithm>

namespace chiaro {

const Light* followedSun(const Light& sky, const std::vector<Light>& lights)
{
    const auto rankOf = [&](const Light& light) {
        return std::tuple(isSun(light), !sky.sun.isEmpty() && light.id == sky.sun, light.enabled);
    };
    const auto best = std::ranges::max_element(lights, {}, rankOf);
    return best != lights.end() && isSun(*best) ? &*best : nullptr;
}

glm::mat3 axesOf(const Light& light)
{
    const auto turn = [](float degrees, const glm::dvec3& axis) {
        return glm::mat3(glm::rotate(glm::dmat4(1), glm::radians(double(degrees)), axis));
    };
    if (isEnvironment(light))
        return turn(light.image.isSet() && !isSky(light) ? light.rotation : 0, {0, 1, 0});
    return lookBasis(light.direction) * turn(light.roll, {0, 0, -1});
}

} // namespace chiaro
