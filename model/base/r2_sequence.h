#pragma once

#include <glm/common.hpp>
#include <glm/vec2.hpp>

namespace chiaro {

/// The R2 sequence, which spreads any number of points evenly over the unit square.
inline glm::vec2 r2Point(int index)
{
    return glm::fract(0.5 + double(index) * glm::dvec2(0.7548776662, 0.5698402910));
}

} // namespace chiaro
