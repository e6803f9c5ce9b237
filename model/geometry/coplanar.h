#pragma once

#include "model/geometry/bounds.h"
#include "model/geometry/material.h"

#include <cmath>

namespace chiaro {

/// Decides which of several surfaces shows where they lie in one plane, as a decal and its floor do. The lowest rank is
/// on top: anything with holes or transparency goes over what is opaque, and smaller things go over larger ones. Of two
/// parts with the same rank, the later one is on top. Both renderers follow this.
///
/// The size is rounded, so that rounding errors cannot order two equal decals differently in the two renderers.
inline int coplanarRank(const ModelMaterial& material, const Bounds& worldBounds)
{
    constexpr int stepsPerDoubling = 8;
    constexpr int beyondAnySize = 10'000;
    const int size = int(std::lround(stepsPerDoubling * std::log2(glm::clamp(worldBounds.radius(), 1e-30f, 1e30f))));
    return material.isOpaque() ? size : size - beyondAnySize;
}

} // namespace chiaro
