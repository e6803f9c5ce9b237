#pragma once

#include "model/trace/soft_visibility.h"
#include "viewport/render/geometry/shared_layout.h"
#include "viewport/render/geometry/view.h"

#include <array>
#include <bitset>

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

/// The surface at each pixel of one tile, from which shadow rays can start as they do in the reference renderer.
///
/// A point taken from the depth buffer would be too inexact to start a ray from. So each pixel first traces a short
/// piece of its camera ray, around that depth, to find the very triangle that the rasteriser drew.
class TileSurfaces {
public:
    TileSurfaces(const RayScene& rays, const View& view, const DepthImage& depths, glm::ivec2 corner);
    Q_DISABLE_COPY_MOVE(TileSurfaces)

    /// Pixels are indexed in packet order: by squares of 4 x 4, whose rays stay close together.
    static glm::ivec2 pixelOf(int index);
    static int indexOf(glm::ivec2 pixel);

    const RayScene& rays() const { return m_rays; }
    /// It is null where there is no surface.
    ShadowPoint* pointAt(int index)
    {
        std::optional<ShadowPoint>& point = m_points[index];
        return point ? &*point : nullptr;
    }
    /// The same, with its material filled in. There must be a surface.
    ShadowPoint* shadedPointAt(int index, int shading);

private:
    const RayScene& m_rays;
    const View& m_view;
    std::array<std::optional<Hit>, pixelsPerTile> m_hits;
    std::array<std::optional<ShadowPoint>, pixelsPerTile> m_points;
    std::bitset<pixelsPerTile> m_isShaded;
};

/// `shading` is one of the shaders' shading* constants.
glsl::SurfacePoint surfaceSeenFrom(const View& view, const RayScene& rays, const Hit& hit, int shading);

using TilePaths = std::array<std::optional<Segment>, pixelsPerTile>;

} // namespace chiaro::render
