#pragma once

#include <glm/glm.hpp>

namespace chiaro {

/// The axes of something that looks along `forward`, as the columns right, up and back. Up is as near to +Y as it can
/// be, and -Z when looking straight down.
inline glm::mat3 lookBasis(const glm::vec3& forward)
{
    const glm::vec3 back = -glm::normalize(glm::dvec3(forward));
    const glm::vec3 level(back.z, 0, -back.x);
    const glm::vec3 right = glm::length(level) > 1e-6f ? glm::normalize(level) : glm::vec3(1, 0, 0);
    return {right, glm::cross(back, right), back};
}

} // namespace chiaro
