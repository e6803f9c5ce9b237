#include "model/rays/ray.h"

#include <glm/geometric.hpp>

namespace chiaro {

std::optional<glm::vec3> pointOnPlane(const Ray& ray, const glm::vec3& point, const glm::vec3& normal)
{
    const float approach = glm::dot(ray.direction, normal);
    if (std::abs(approach) < 1e-4f)
        return std::nullopt;
    const float distance = glm::dot(point - ray.origin, normal) / approach;
    return distance > 0 ? std::optional(ray.at(distance)) : std::nullopt;
}

std::optional<float> distanceAlong(const Ray& line, const Ray& ray)
{
    // The closest approach lies in the plane that holds the line and faces the ray.
    const glm::vec3 across = ray.direction - glm::dot(ray.direction, line.direction) * line.direction;
    const auto point = pointOnPlane(ray, line.origin, across);
    return point ? std::optional(glm::dot(*point - line.origin, line.direction)) : std::nullopt;
}

glm::vec3 fibonacciDirection(int index, int count)
{
    constexpr float goldenAngle = 2.3999632f;
    const float height = 1 - (2 * float(index) + 1) / float(count);
    const float ring = std::sqrt(1 - height * height);
    const float around = goldenAngle * float(index);
    return {ring * std::cos(around), height, ring * std::sin(around)};
}

} // namespace chiaro
