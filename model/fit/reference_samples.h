#pragma once

#include "model/base/progress.h"
#include "model/fit/light_sets.h"

#include <QRgb>

#include <array>

namespace chiaro {

class RayScene;

constexpr int ambientModelCount = 3;

/// One point of the view, with the path-traced reference and the ambient light that each model gives it. The real-time
/// result is given the same direct light as the reference, so only noise in the bounced light affects the comparison.
struct ReferenceSample {
    glm::vec3 direct{0};
    glm::vec3 reference{0};
    QRgb shown = 0;     ///< The reference as it shows on screen.
    glm::vec3 slope{0}; ///< The displaySlope() at the reference.
    /// There is one entry for each ambient model, at an ambient floor of 0. Any other floor blends it with the flat
    /// model's.
    std::array<SetContributions, ambientModelCount> contributions{};
    std::array<glm::vec3, ambientModelCount> asSet{};

    SetContributions contributionsAt(int model, float ambientFloor) const
    {
        SetContributions blend = contributions.at(model);
        for (std::size_t set = 0; set < blend.size(); ++set)
            blend[set] = glm::mix(blend[set], contributions[0][set], ambientFloor);
        return blend;
    }
};

/// Traces an even grid of points over the view, and returns those that hit a surface.
std::vector<ReferenceSample> referenceSamples(const Scene& scene, const LightSets& sets, const RayScene& rays,
                                              const Camera& camera, float aspect, const Progress& progress);

} // namespace chiaro
