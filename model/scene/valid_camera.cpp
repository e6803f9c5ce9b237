#include "model/scene/valid_camera.h"

#include "model/scene/property.h"

#include <glm/glm.hpp>

#include <cmath>

namespace chiaro {
namespace {

float withinCameraLimits(QStringView key, float value, float fallback)
{
    const Interval limits = findProperty<Camera>(key)->limits;
    return std::isnan(value) ? fallback : std::clamp(value, limits.min, limits.max);
}

} // namespace

Camera nearestValid(Camera camera)
{
    const Camera usual;
    camera.fov = withinCameraLimits(u"fov", camera.fov, usual.fov);
    camera.roll = withinCameraLimits(u"roll", camera.roll, usual.roll);

    const double limit = findProperty<Camera>(u"position")->limits.max;
    const auto inside = [limit](const glm::dvec3& point) { return glm::clamp(point, -limit, limit); };
    glm::dvec3 position = camera.position;
    glm::dvec3 target = camera.target;
    if (!std::isfinite(glm::distance(position, target))) {
        position = usual.position;
        target = usual.target;
    } else if (position != target && position == inside(position) && target == inside(target)) {
        return camera;
    }

    const glm::dvec3 offset = position != target ? position - target : glm::dvec3(usual.position - usual.target);
    const glm::dvec3 back = glm::normalize(offset);
    double distance = glm::length(offset);
    target = inside(target);
    for (int axis = 0; axis < 3; ++axis)
        if (back[axis] != 0)
            distance = std::min(distance, (std::copysign(limit, back[axis]) - target[axis]) / back[axis]);
    // Any nearer than this, floats could not represent the direction in which the camera looks.
    distance = std::max({distance, 1e-3, 1e-3 * glm::length(target)});
    position = inside(target + distance * back);
    camera.position = position;
    camera.target = inside(position - distance * back);
    return camera;
}

} // namespace chiaro
