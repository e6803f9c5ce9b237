#include "model/lights/light_pose.h"

#include "model/scene/camera.h"

#include <glm/ext/matrix_transform.hpp>

#include <cmath>

namespace chiaro {
namespace {

/// Moves the roll by `share` of the way to where the height axis points along `up`.
void rollPartly(Light& light, const glm::vec3& up, double share)
{
    // A camera rolls about its back axis, and a light about its direction.
    const double turn = share * std::remainder(-rollOf(light.direction, up) - double(light.roll), 360.0);
    // Rounding noise must not change a roll that the user typed.
    if (rollMatters(light) && std::abs(turn) > 2e-3)
        light.roll = float(std::round(std::remainder(light.roll + turn, 360.0) * 1e3) / 1e3 + 0.0);
}

/// This rises from 0 at 35 degrees from the vertical to 1 at 15 degrees.
double steepnessOf(const glm::dvec3& direction)
{
    return glm::smoothstep(std::cos(glm::radians(35.0)), std::cos(glm::radians(15.0)), std::abs(direction.y));
}

} // namespace

glm::vec3 halfSizeOf(const Light& light)
{
    if (!hasSurface(light))
        return glm::vec3(hasPosition(light) ? light.radius : 0);
    switch (light.shape) {
    case AreaShape::Rectangle:
        return {light.width / 2, light.height / 2, 0};
    case AreaShape::Disc:
        return {light.width / 2, light.width / 2, 0};
    case AreaShape::Tube:
        return {light.width / 2, light.radius, light.radius};
    }
    return {};
}

Bounds shapeBounds(const Light& light)
{
    if (!hasPosition(light))
        return {};
    const glm::vec3 half = halfSizeOf(light);
    const glm::mat4 axes(hasSurface(light) ? axesOf(light) : glm::mat3(1));
    return Bounds{-half, half}.transformed(glm::translate(glm::mat4(1), light.position) * axes);
}

bool rollMatters(const Light& light)
{
    return hasProfile(light) || hasGobo(light) || (hasSurface(light) && light.shape != AreaShape::Disc);
}

void rollTowards(Light& light, const glm::vec3& up)
{
    rollPartly(light, up, 1);
}

void turnLight(Light& light, const glm::dquat& rotation)
{
    if (!hasDirection(light))
        return;
    const glm::dvec3 up = axesOf(light)[1];
    light.direction = rotation * glm::dvec3(light.direction);
    rollTowards(light, rotation * up);
}

void aimLight(Light& light, const glm::vec3& direction)
{
    const glm::dmat3 axes = axesOf(light);
    const glm::dvec3 from = -glm::normalize(axes[2]);
    const glm::dvec3 to = glm::normalize(glm::dvec3(direction));
    light.direction = direction;
    rollPartly(light, glm::dquat(from, to) * axes[1], std::max(steepnessOf(from), steepnessOf(to)));
}

} // namespace chiaro
