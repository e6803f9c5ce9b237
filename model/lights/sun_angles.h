#pragma once

#include <glm/vec3.hpp>

namespace chiaro {

/// In degrees: where a light comes from, clockwise from -Z seen from above, and how high.
struct SunAngles {
    float azimuth = 0;
    float elevation = 0;
};

/// The azimuth is from 0 to below 360.
SunAngles sunAngles(const glm::vec3& direction);

/// The way that light travels. Straight up or down, components too small to matter still hold the azimuth.
glm::vec3 directionOf(const SunAngles& angles);

} // namespace chiaro
