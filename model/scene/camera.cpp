#include "model/scene/camera.h"

#include <glm/glm.hpp>

namespace chiaro {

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
