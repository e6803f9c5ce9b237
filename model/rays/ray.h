#pragma once

#include <glm/vec3.hpp>

#include <optional>

namespace chiaro {

struct Ray {
    glm::vec3 origin{0};
    glm::vec3 direction{0, 0, -1}; ///< It has unit length.

    glm::vec3 at(float distance) const { return origin + distance * direction; }
};

/// Where the ray meets the plane through `point`. Returns nothing if that is behind the ray or the two are parallel.
std::optional<glm::vec3> pointOnPlane(const Ray& ray, const glm::vec3& point, const glm::vec3& normal);

/// The signed distance along `line` at which the ray passes closest to it. Returns nothing if that is behind the ray or
/// the two are parallel.
std::optional<float> distanceAlong(const Ray& line, const Ray& ray);

/// The `index`th of `count` directions that are spread evenly over the sphere, from the top down.
glm::vec3 fibonacciDirection(int index, int count);

} // namespace chiaro
