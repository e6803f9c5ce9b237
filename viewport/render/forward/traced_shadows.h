#pragma once

#include "model/trace/shadow_rays.h"
#include "viewport/render/geometry/shared_layout.h"
#include "viewport/render/geometry/view.h"

#include <array>

namespace chiaro::render {

/// The depth buffer's values in a rectangle of the picture.
class DepthImage {
public:
    /// Reads them from the bound framebuffer.
    explicit DepthImage(const PixelRect& rect);

    /// It is 1 where nothing was drawn, and outside the rectangle.
    float at(glm::ivec2 pixel) const
    {
        const glm::ivec2 inside = pixel - m_rect.min;
        return m_rect.contains(pixel) ? m_values[std::size_t(inside.y) * m_rect.size().x + inside.x] : 1;
    }

private:
    PixelRect m_rect;
    std::vector<float> m_values;
};

constexpr int pixelsPerTile = glsl::tileSize * glsl::tileSize;

/// How much of one light arrives at each pixel of one tile, row by row, packed as GL_RGB10_A2.
using VisibilityBlock = std::array<std::uint32_t, pixelsPerTile>;

/// Traces the shadows of one tile with the same rays as the reference renderer.
///
/// A point taken from the depth buffer would be too inexact to start a ray from. So each pixel first traces a short
/// piece of its camera ray, around that depth, to find the very triangle that the rasteriser drew.
class TileShadowTracer {
public:
    enum class Result { Lit, Dark, Mixed };

    TileShadowTracer(const RayScene& rays, const View& view, const DepthImage& depths, glm::ivec2 corner);
    Q_DISABLE_COPY_MOVE(TileShadowTracer)

    /// Fills `block` only if the result is Mixed.
    Result trace(const LightShape& light, VisibilityBlock& block);

private:
    const RayScene& m_rays;
    /// These two are in packet order: squares of 4 x 4 pixels, whose rays stay close together.
    std::array<std::optional<Hit>, pixelsPerTile> m_hits;
    std::array<std::optional<ShadowRays>, pixelsPerTile> m_origins;
};

} // namespace chiaro::render
