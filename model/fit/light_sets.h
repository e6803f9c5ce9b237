#pragma once

#include "model/fit/least_squares.h"
#include "model/scene/scene.h"

namespace chiaro {

/// The unknowns of a fit. Each light that shines and is not locked has its own, until there are too many; then
/// neighbours share one.
struct LightSets {
    LightSets(const Scene& scene, int most);

    std::vector<int> setOf; ///< For each light. It is `count` for those that stay as they are.
    int count = 0;
    bool areShared = false;

    bool isFree(std::size_t light) const { return setOf[light] < count; }
};

/// What each set gives one point for each unit of its unknown, and then the light there that no unknown changes.
using SetShares = std::vector<glm::vec3>;

/// Adds the row which says that one channel of the point should be `wanted`.
void addWantedLight(LeastSquares& problem, const SetShares& shares, int channel, float wanted, float weight);

/// The light at the point, given each set's unknowns.
glm::vec3 mixedLight(const SetShares& shares, std::span<const glm::vec3> amounts);

} // namespace chiaro
