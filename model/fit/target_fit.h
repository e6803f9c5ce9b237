#pragma once

#include "model/fit/light_sets.h"
#include "model/fit/solve.h"

namespace chiaro {

/// For each set of lights, the amounts that meet the targets best. `shares` has an entry for each wish, and `present`
/// holds the amounts that there are now. Under SolveFor::Intensities all three of a set's amounts are equal.
std::vector<glm::vec3> amountsFor(const std::vector<TargetPixel>& targets, QSize pictureSize,
                                  const std::vector<SetShares>& shares, const std::vector<glm::vec3>& present,
                                  const Look& look, SolveFor what, const Progress& progress);

} // namespace chiaro
