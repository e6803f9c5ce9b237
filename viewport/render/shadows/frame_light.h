#pragma once

#include "model/lights/resolved_light.h"
#include "viewport/render/geometry/shared_layout.h"

#include <array>
#include <span>

namespace chiaro::render {

/// What one shadow map covers, on a plane across the shadow's axis.
struct ShadowWindow {
    glm::vec2 center{0}; ///< Directional lights only; metres.
    float halfWidth = 0; ///< Metres for a directional light, else the tangent of the half angle.
    int texels = 0;      ///< A power of two; 0 for no map.

    bool operator==(const ShadowWindow&) const = default;
};

struct ShadowPlan {
    glm::vec3 axis{0, 0, -1};
    bool isCube = false;
    /// A directional light's cascades, finest first. Other lights have one window, which all faces summed.
    std::array<ShadowWindow, glsl::cascadeCount> windows{};

    bool operator==(const ShadowPlan&) const = default;
};

/// A light as the renderer draws it.
struct FrameLight : ResolvedLight {
    ShadowPlan shadow;

    bool operator==(const FrameLight&) const = default;
};

/// The lights that are on, without shadow plans.
std::vector<FrameLight> frameLights(const Scene& scene);

/// For each of `after`, the index of an light in `before` with the same shape, or -1. None is used twice.
std::vector<int> matchShapes(std::span<const FrameLight> before, std::span<const FrameLight> after);

} // namespace chiaro::render
