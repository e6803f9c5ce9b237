#include "model/lights/sun_angles.h"

#include <glm/common.hpp>
#include <glm/trigonometric.hpp>
#include <glm/vec2.hpp>

#include <cmath>

namespace chiaro {

SunAngles sunAngles(const glm::vec3& direction)
{
    // Subtracting from zero gives no -0, which atan2() would take for half a turn.
    const glm::dvec3 toSun = 0.0 - glm::dvec3(direction);
    const double azimuth = glm::degrees(std::atan2(toSun.x, 0.0 - toSun.z));
    const double elevation = glm::degrees(std::atan2(toSun.y, std::hypot(toSun.x, toSun.z)));
    // Rounding drops the noise of the stored floats, so that an angle reads back as it was typed.
    const glm::dvec2 tidy = glm::round(glm::dvec2(azimuth, elevation) * 1e4) / 1e4;
    return {float(glm::mod(tidy.x, 360.0)), float(tidy.y)};
}

glm::vec3 directionOf(const SunAngles& angles)
{
    const double azimuth = glm::radians(double(angles.azimuth));
    const double elevation = glm::radians(double(angles.elevation));
    const glm::dvec2 heading = glm::round(glm::dvec2(-std::sin(azimuth), std::cos(azimuth)) * 1e12) / 1e12;
    return {heading.x * std::cos(elevation), -std::sin(elevation), heading.y * std::cos(elevation)};
}

} // namespace chiaro
