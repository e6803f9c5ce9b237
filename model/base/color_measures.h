#pragma once

#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include <algorithm>

namespace chiaro {

/// The luminance of a linear Rec. 709 colour.
inline float luminanceOf(const glm::vec3& color)
{
    return glm::dot(color, glm::vec3(0.2126f, 0.7152f, 0.0722f));
}

inline float maxComponent(const glm::vec3& color)
{
    return std::max({color.r, color.g, color.b});
}

} // namespace chiaro
