#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/mat4x4.hpp>

#include <limits>

namespace chiaro {

/// An axis-aligned bounding box. It is empty until something is added.
struct Bounds {
    glm::vec3 min{std::numeric_limits<float>::max()};
    glm::vec3 max{std::numeric_limits<float>::lowest()};

    bool isEmpty() const { return min.x > max.x; }
    glm::vec3 center() const { return 0.5f * (min + max); }
    glm::vec3 halfSize() const { return 0.5f * (max - min); }
    float radius() const { return glm::length(halfSize()); }

    void add(const glm::vec3& point) { add(Bounds{point, point}); }
    void add(const Bounds& other)
    {
        min = glm::min(min, other.min);
        max = glm::max(max, other.max);
    }

    /// The distance is zero for a point inside.
    float distanceTo(const glm::vec3& point) const { return glm::distance(point, glm::clamp(point, min, max)); }
    float farthestFrom(const glm::vec3& point) const { return glm::length(glm::abs(point - center()) + halfSize()); }

    Bounds transformed(const glm::mat4& affine) const
    {
        if (isEmpty())
            return {};
        const glm::vec3 middle = affine * glm::vec4(center(), 1);
        const glm::vec3 half = halfSize();
        const glm::vec3 reach =
            glm::abs(affine[0]) * half.x + glm::abs(affine[1]) * half.y + glm::abs(affine[2]) * half.z;
        return {middle - reach, middle + reach};
    }

    bool operator==(const Bounds&) const = default;
};

} // namespace chiaro
