#pragma once

#include "viewport/render/traced/tile_surfaces.h"

namespace chiaro::render {

/// How much of one light arrives at each pixel of one tile, row by row, packed as GL_RGB10_A2.
using VisibilityBlock = std::array<std::uint32_t, pixelsPerTile>;

enum class TileShadow { Lit, Dark, Mixed };

/// Traces the shadow of a light with no size, with one ray for each pixel. Fills `block` only if it is Mixed.
TileShadow traceHardShadow(TileSurfaces& tile, const LightShape& light, VisibilityBlock& block);

/// Traces the shadow of a light with a size, with one of its sets of samples. Fills the blocks, for the diffuse and the
/// specular term, only if it is Mixed. They hold square roots.
///
/// It takes many rays at a few pixels, and interpolates wherever they agree. All pixels use the same samples, so there
/// is no noise.
TileShadow traceSoftShadow(TileSurfaces& tile, const LightShape& light, int shading, int sampleSet,
                           std::span<VisibilityBlock, 2> blocks);

/// Whether two neighbouring hits may share a shadow: they face the same way, and neither stands out from the other.
inline bool liesInSamePlane(const Hit& a, const Hit& b, float leastCosine)
{
    const glm::vec3 offset = b.position - a.position;
    const float offPlane = std::abs(glm::dot(offset, a.normal)) - a.rounding;
    return glm::dot(a.shadingNormal, b.shadingNormal) > leastCosine &&
           offPlane * std::abs(offPlane) <= 0.6f * (1 - leastCosine) * glm::dot(offset, offset);
}

/// Packs the square roots of a visibility into 10 bits each, which keeps the faint rest of a bright light.
inline std::uint32_t packedRoots(const glm::vec3& visibility)
{
    const glm::uvec3 bits(glm::sqrt(glm::clamp(visibility, 0.0f, 1.0f)) * 1023.0f + 0.5f);
    return bits.r | bits.g << 10 | bits.b << 20;
}

} // namespace chiaro::render
