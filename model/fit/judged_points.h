#pragma once

#include "model/base/progress.h"
#include "model/fit/light_sets.h"

#include <QRgb>

#include <array>

namespace chiaro {

class RayScene;

constexpr int ambientModelCount = 3;

/// A point of the view. Both pictures have the same direct light there, so only the bounced light's noise counts.
struct JudgedPoint {
    glm::vec3 direct{0};
    glm::vec3 reference{0};
    QRgb shown = 0;     ///< The reference.
    glm::vec3 slope{0}; ///< Of the display there.
    /// By ambient model, at a floor of 0. At another floor, the light is a blend of that model's and flat's.
    std::array<SetShares, ambientModelCount> shares{};
    std::array<glm::vec3, ambientModelCount> asSet{};

    SetShares sharesAt(int model, float ambientFloor) const
    {
        SetShares blend = shares.at(model);
        for (std::size_t set = 0; set < blend.size(); ++set)
            blend[set] = glm::mix(blend[set], shares[0][set], ambientFloor);
        return blend;
    }
};

/// Those of an even grid over the view that show a surface.
std::vector<JudgedPoint> judgedPoints(const Scene& scene, const LightSets& sets, const RayScene& rays,
                                      const Camera& camera, float aspect, const Progress& progress);

} // namespace chiaro
