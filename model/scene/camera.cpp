#include "model/scene/camera.h"

#include <glm/glm.hpp>

namespace chiaro {

glm::mat3 lookBasis(const Camera& camera)
{
    const glm::mat3 level = lookBasis(camera.target - camera.position);
    const float cosine = std::cos(glm::radians(camera.roll));
    const float sine = std::sin(glm::radians(camera.roll));
    return {cosine * level[0] + sine * level[1], cosine * level[1] - sine * level[0], level[2]};
}

float rollOf(const glm::vec3& forward, const glm::vec3& up)
{
    const glm::dvec3 seen = glm::dvec3(up) * glm::dmat3(lookBasis(forward));
    // Rounding drops the noise of a level camera's matrix, and adding zero turns -0 into 0.
    return float(std::round(glm::degrees(std::atan2(-seen.x, seen.y)) * 1e3) / 1e3 + 0.0);
}

glm::vec2 halfExtent(const Camera& camera, float aspect)
{
    return std::tan(glm::radians(camera.fov) / 2) * glm::vec2(aspect, 1);
}

Camera framed(Camera camera, const Bounds& bounds, float aspect)
{
    if (bounds.isEmpty())
        return camera;
    constexpr float margin = 1.15f;
    const glm::mat3 basis = lookBasis(camera);
    const glm::vec2 extent = halfExtent(camera, aspect) / margin;
    // Far enough to tell position from target in floats, even for a single point.
    float distance = std::max(1e-3f, 1e-4f * glm::length(bounds.center()));
    for (int corner = 0; corner < 8; ++corner) {
        const glm::vec3 side(corner & 1 ? 1 : -1, corner & 2 ? 1 : -1, corner & 4 ? 1 : -1);
        const glm::vec3 seen = (side * bounds.halfSize()) * basis;
        const glm::vec2 needed = glm::abs(glm::vec2(seen)) / extent;
        distance = std::max(distance, seen.z + std::max(needed.x, needed.y));
    }
    camera.target = bounds.center();
    camera.position = camera.target + basis[2] * distance;
    return camera;
}

} // namespace chiaro
