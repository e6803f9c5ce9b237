#pragma once

#include "model/fit/light_sets.h"
#include "model/fit/solve.h"

namespace chiaro {

/// Finds the gain for each set of lights that best matches the targets. `contributions` has an entry for each target,
/// and `present` holds the current gains. Under SolveFor::Intensities, the three channels of a gain are equal.
std::vector<glm::vec3> fitGains(const std::vector<TargetPixel>& targets, QSize pictureSize,
                                const std::vector<SetContributions>& contributions,
                                const std::vector<glm::vec3>& present, const Look& look, SolveFor what,
                                const Progress& progress);

} // namespace chiaro
