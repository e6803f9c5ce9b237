#pragma once

#include "model/scene/scene.h"

namespace chiaro {

/// One thing that two scenes have differently, in words.
struct SceneDifference {
    QString what;
    QString a;
    QString b;

    bool operator==(const SceneDifference&) const = default;
};

/// In their looks, groups and lights, which are matched by name. Stops at `most`.
std::vector<SceneDifference> differencesBetween(const Scene& a, const Scene& b, int most);

} // namespace chiaro
