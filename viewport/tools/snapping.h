#pragma once

#include <QString>
#include <glm/vec3.hpp>

namespace chiaro {

struct SunAngles;

/// The nearest multiple of `step`.
float snapped(float value, double step);
glm::vec3 snapped(const glm::vec3& point, double step);

/// The snapping step for lengths at this scale. It is 1 or 5 times a power of ten, and from 10 to 50 pixels wide.
double lengthStep(float metresPerPixel);

/// These three format readouts in the user's locale.
QString lengthText(float metres);
QString angleText(float degrees);
QString sunAnglesText(const SunAngles& angles);

} // namespace chiaro
