#pragma once

#include "model/lights/resolved_light.h"
#include "viewport/render/geometry/shared_layout.h"

#include <array>
#include <span>

namespace chiaro::render {

/// The area that one shadow map covers, on a plane across the shadow's axis.
struct ShadowWindow {
    glm::vec2 center{0}; ///< In metres. Only a sun's cascades use it.
    float halfWidth = 0; ///< In metres for a sun. For other lights it is the tangent of the half angle.
    int texels = 0;      ///< The map's width, which is a power of two, or 0 if there is no map.

    bool operator==(const ShadowWindow&) const = default;
};

struct ShadowPlan {
    glm::vec3 axis{0, 0, -1};
    bool isCube = false;
    bool isLattice = false; ///< If set, the light is too large for maps, and gets a ShadowLattice.
    /// A sun has one window for each cascade, finest first. Other lights have one, which all cube faces share.
    std::array<ShadowWindow, glsl::cascadeCount> windows{};

    bool operator==(const ShadowPlan&) const = default;
};

/// A resolved light together with the shadow maps that have been planned for it in one picture.
struct FrameLight : ResolvedLight {
    ShadowPlan shadow;

    bool operator==(const FrameLight&) const = default;
};

/// The lights that shine, with only the terms that the look's view mode shows. Their shadows are not yet planned.
std::vector<FrameLight> frameLights(const Scene& scene);

/// Pairs up the lights of two frames. For each light in `after`, it gives the index of one in `before` with the same
/// shape, or -1. No index is given twice.
std::vector<int> matchShapes(std::span<const FrameLight> before, std::span<const FrameLight> after);

} // namespace chiaro::render
