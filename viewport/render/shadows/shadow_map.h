#pragma once

#include "viewport/render/shadows/frame_light.h"

namespace chiaro::render {

class SceneGeometry;

/// All that one shadow map's contents depend on, geometry aside.
struct ShadowMap {
    static constexpr int cascade = -1;

    glm::vec3 origin{0};
    glm::vec3 axis{0};
    float reach = 0;
    int face = cascade; ///< Else as in mapsInUse().
    ShadowWindow window;

    /// `index` counts as mapsInUse() does.
    ShadowMap(const FrameLight& light, int index);

    /// Per metre in a cascade, else per unit of tangent.
    float texelDensity() const;

    bool operator==(const ShadowMap&) const = default;
};

std::size_t qHash(const ShadowMap& map);

/// How distance along a map's axis becomes depth: (z - start) * scale in a cascade, else 1 - start / z.
struct ShadowDepth {
    float start = 0;
    float scale = 0;
    bool clamped = false; ///< Casters nearer than `start` are flattened onto it, not clipped away.

    ShadowDepth() = default;
    /// The same for all maps of one light.
    ShadowDepth(const ShadowMap& map, const SceneGeometry& geometry);
};

glm::dmat4 worldToClip(const ShadowMap& map, const ShadowDepth& depth);

} // namespace chiaro::render
