#pragma once

#include "model/fit/least_squares.h"
#include "model/scene/scene.h"

namespace chiaro {

/// Assigns lights to the unknowns of a fit. Each light that shines and is not locked is a set of its own. If that would
/// make more than `maxSets` sets, neighbouring lights are put into one set.
struct LightSets {
    LightSets(const Scene& scene, int maxSets);

    /// Each light's set. It is `count` for a light that the fit does not change.
    std::vector<int> setOf;
    int count = 0;
    bool areShared = false;

    bool isFree(std::size_t light) const { return setOf[light] < count; }
};

/// The linear light that each set gives one point at a gain of 1. A last, extra entry holds the light that no gain
/// changes.
using SetContributions = std::vector<glm::vec3>;

/// Adds the equation which says that one channel of the point should equal `wanted`.
void addTargetEquation(LeastSquares& problem, const SetContributions& contributions, int channel, float wanted,
                       float weight);

/// The total light at the point, given each set's gain.
glm::vec3 mixedLight(const SetContributions& contributions, std::span<const glm::vec3> gains);

} // namespace chiaro
