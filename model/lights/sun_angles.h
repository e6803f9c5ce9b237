#pragma once

#include <glm/vec3.hpp>

namespace chiaro {

/// Where a light comes from, in degrees. The azimuth runs clockwise from -Z as seen from above, and the elevation is
/// measured from the horizon.
struct SunAngles {
    float azimuth = 0;
    float elevation = 0;
};

/// The azimuth is from 0 to below 360.
SunAngles sunAngles(const glm::vec3& direction);

/// The direction in which the light travels. Straight up or down, it keeps tiny horizontal components, so that the
/// azimuth can be read back.
glm::vec3 directionOf(const SunAngles& angles);

} // namespace chiaro
