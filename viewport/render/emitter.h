#pragma once

#include "model/scene/scene.h"
#include "viewport/render/shared_layout.h"

#include <array>
#include <span>

namespace chiaro::render {

/// Where a light's rays go. What does not apply to its type is left neutral, so equal shapes light alike.
struct LightShape {
    LightType type = LightType::Point;
    glm::vec3 position{0};
    glm::vec3 direction{0, 0, -1};
    glm::vec3 attenuation{1, 0, 0};
    float range = std::numeric_limits<float>::infinity();
    float cosOuter = -2;
    float coneScale = 1;
    bool squaredEdge = false;
    bool castsShadows = false;

    bool isDirectional() const { return type == LightType::Directional; }
    bool operator==(const LightShape&) const = default;
};

/// Columns: ambient, diffuse and specular, times colour and intensity. The picture is linear in these.
using LightColors = glm::mat3;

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
    /// A directional light's cascades, finest first. Other lights have one window, which all faces share.
    std::array<ShadowWindow, glsl::cascadeCount> windows{};

    bool operator==(const ShadowPlan&) const = default;
};

/// A light as the renderer draws it.
struct Emitter {
    LightShape shape;
    LightColors colors{0};
    ShadowPlan shadow;

    bool operator==(const Emitter&) const = default;
};

/// The lights that are on, without shadow plans.
std::vector<Emitter> emittersOf(const Scene& scene);

/// For each of `after`, the index of an emitter in `before` with the same shape, or -1. None is used twice.
std::vector<int> matchShapes(std::span<const Emitter> before, std::span<const Emitter> after);

} // namespace chiaro::render
