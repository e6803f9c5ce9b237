#pragma once

#include "model/scene/scene.h"

namespace chiaro {

/// One difference between two scenes, as text for the user.
struct SceneDifference {
    QString what;
    QString a;
    QString b;

    bool operator==(const SceneDifference&) const = default;
};

/// Lists up to `maxCount` differences in the look, the groups and the lights. Lights are matched by id, and groups by
/// name.
std::vector<SceneDifference> differencesBetween(const Scene& a, const Scene& b, int maxCount);

} // namespace chiaro
