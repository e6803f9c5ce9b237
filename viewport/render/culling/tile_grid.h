#pragma once

#include "model/lights/resolved_light.h"
#include "viewport/render/geometry/shared_layout.h"
#include "viewport/render/geometry/view.h"

namespace chiaro::render {

/// A bounding sphere around the surfaces in one depth range of one tile.
struct Receiver {
    glm::vec3 center{0}; ///< Relative to the eye, in world axes.
    float radius = -1;   ///< It is negative if the range holds no surface.
    float depth = 0;     ///< How far the centre is ahead of the eye, in metres.
    float pixels = 0;
};

/// A square of pixels, placed by its bottom left corner. It is one tile wide, or a power of two of tiles.
struct Square {
    std::int16_t x = 0;
    std::int16_t y = 0;
    std::int16_t width = 0;

    PixelRect rect() const { return {{x, y}, {x + width, y + width}}; }
};

/// The part of the picture that one light can reach, both as pixels to shade and as surfaces that may receive its
/// shadows.
struct Footprint {
    std::vector<Square> squares;
    std::vector<const Receiver*> receivers;
};

/// Tiled light culling: a hierarchy of screen tiles, each with bounding spheres around its surfaces. Only range and
/// cone cull, so a light that adds anything, however faint, is never dropped.
class TileGrid {
public:
    /// Most drivers can draw a square this wide as one point.
    static constexpr int maxSquareWidth = 64;

    TileGrid() = default;
    /// Builds the grid from the bound framebuffer's depth, which must have been drawn for `view`. See-through surfaces
    /// write no depth, so they are passed as world-space boxes in `seeThrough`.
    TileGrid(const View& view, const std::vector<Bounds>& seeThrough);

    const View& view() const { return m_view; }
    glm::ivec2 size() const { return m_levels.front().size; }
    int tileCount() const { return size().x * size().y; }

    /// The rectangle of whole tiles in which see-through surfaces may show.
    const PixelRect& seeThroughRect() const { return m_seeThroughRect; }

    /// Finds the light's footprint, reusing the memory of `footprint`. `within` must consist of whole tiles.
    void cull(const LightShape& light, Footprint& footprint) const { cull(light, footprint, {{0, 0}, m_view.size}); }
    void cull(const LightShape& light, Footprint& footprint, const PixelRect& within) const;

    /// Calls `visit` with the index, row by row, of each tile in `square`.
    void forEachTile(const Square& square, auto&& visit) const
    {
        for (int y = square.y; y < square.y + square.width; y += glsl::tileSize)
            for (int x = square.x; x < square.x + square.width; x += glsl::tileSize)
                visit(y / glsl::tileSize * size().x + x / glsl::tileSize);
    }

    PixelRect rectOf(int tile) const
    {
        const glm::ivec2 corner = glm::ivec2(tile % size().x, tile / size().x) * glsl::tileSize;
        return {corner, corner + glsl::tileSize};
    }

    /// The index of the tile that `receiver` belongs to. The receiver must come from one of this grid's footprints.
    int tileOf(const Receiver* receiver) const { return int(receiver - m_levels.front().receivers.data()) / 2; }

private:
    struct Level {
        glm::ivec2 size{0};
        std::vector<Receiver> receivers; ///< Two for each tile: the near range, then the far one.
    };
    class Culler;

    View m_view;
    PixelRect m_seeThroughRect;
    std::vector<Level> m_levels; ///< Finest first. Each level's tiles are twice as wide as the last one's.
};

} // namespace chiaro::render
