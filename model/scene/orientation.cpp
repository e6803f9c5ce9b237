#include "model/scene/orientation.h"

namespace chiaro {
namespace {

/// With the turn about Z taken out, the other two can be read off, even where X and Z turn about the same line.
glm::dvec3 anglesGivenZ(const glm::dquat& orientation, double z)
{
    const glm::dmat3 rest = glm::mat3_cast(glm::angleAxis(-z, glm::dvec3(0, 0, 1)) * orientation);
    return {std::atan2(-rest[2].y, rest[1].y), std::atan2(-rest[0].z, rest[0].x), z};
}

} // namespace

glm::vec3 rotationAngles(const glm::dquat& orientation)
{
    const glm::dvec3 xAxis = orientation * glm::dvec3(1, 0, 0);
    const double z = std::hypot(xAxis.x, xAxis.y) > 1e-6 ? std::atan2(xAxis.y, xAxis.x) : 0;
    const glm::dvec3 one = anglesGivenZ(orientation, z);
    const glm::dvec3 other = anglesGivenZ(orientation, z - std::copysign(glm::pi<double>(), z));
    const glm::dvec3 degrees = glm::degrees(glm::length(one) <= glm::length(other) ? one : other);
    // Rounding drops the noise, and adding zero turns -0 into 0.
    return glm::round(degrees * 1e3) / 1e3 + 0.0;
}

} // namespace chiaro
