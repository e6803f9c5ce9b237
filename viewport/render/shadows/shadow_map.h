#pragma once

#include "viewport/render/shadows/frame_light.h"

namespace chiaro::render {

class SceneGeometry;

/// The cache key of one shadow map: everything but the geometry that its contents depend on.
struct ShadowMap {
    static constexpr int cascade = -1;

    glm::vec3 origin{0};
    glm::vec3 axis{0};
    float reach = 0;
    int face = cascade; ///< The cube face as numbered by mapsInUse(), or `cascade`.
    ShadowWindow window;

    /// `index` is the number of a bit in mapsInUse().
    ShadowMap(const FrameLight& light, int index);

    /// Texels per metre for a cascade. For a cube face it is texels per unit of tangent.
    float texelDensity() const;

    bool operator==(const ShadowMap&) const = default;
};

std::size_t qHash(const ShadowMap& map);

/// Maps the distance z along a shadow map's axis to a stored depth: (z - start) * scale for a cascade, and 1 - start /
/// z for a cube face.
struct ShadowDepth {
    float start = 0;
    float scale = 0;
    bool clamped = false; ///< If set, casters nearer than `start` are clamped to it and not clipped away.

    ShadowDepth() = default;
    /// The result is the same for all maps of one light.
    ShadowDepth(const ShadowMap& map, const SceneGeometry& geometry);
};

glm::dmat4 worldToClip(const ShadowMap& map, const ShadowDepth& depth);

} // namespace chiaro::render
