#pragma once

#include "model/lights/resolved_light.h"
#include "viewport/render/geometry/shared_layout.h"
#include "viewport/render/geometry/view.h"

namespace chiaro::render {

/// A sphere around some of the surfaces that a tile shows.
struct Receiver {
    glm::vec3 center{0}; ///< From the eye, along the world's axes.
    float radius = -1;   ///< Negative for none.
    float depth = 0;     ///< Of its centre, ahead of the eye.
    float pixels = 0;
};

/// Pixels from the bottom left; `width` is a tile's, or a few doublings of it.
struct Square {
    std::int16_t x = 0;
    std::int16_t y = 0;
    std::int16_t width = 0;

    PixelRect rect() const { return {{x, y}, {x + width, y + width}}; }
};

/// What one light can reach of a picture.
struct Footprint {
    std::vector<Square> squares;
    std::vector<const Receiver*> receivers;
};

/// Culls lights by where each tile's surfaces are in space. It is exact in that it never drops a light that adds
/// anything, however faint: only range and cone cull.
class TileGrid {
public:
    static constexpr int widestSquare = 64; ///< Every OpenGL 3.3 driver in use draws points this large.

    TileGrid() = default;
    /// Reads the bound framebuffer's depth, as drawn for `view`. See-through surfaces are not in that, so they are
    /// given as boxes in world space.
    TileGrid(const View& view, const std::vector<Bounds>& blended);

    const View& view() const { return m_view; }
    glm::ivec2 size() const { return m_levels.front().size; }
    int tileCount() const { return size().x * size().y; }

    /// Whole tiles, around those in which something see-through may show.
    const PixelRect& blendedRect() const { return m_blendedRect; }

    /// Overwrites `footprint`, whose memory is reused. `within` must be made of whole tiles.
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

    /// Of the tile that shows `receiver`, which must come from a footprint.
    int tileOf(const Receiver* receiver) const { return int(receiver - m_levels.front().receivers.data()) / 2; }

private:
    struct Level {
        glm::ivec2 size{0};
        std::vector<Receiver> receivers; ///< Two to a tile.
    };
    class Culler;

    View m_view;
    PixelRect m_blendedRect;
    std::vector<Level> m_levels; ///< Each has tiles twice as wide as the one before.
};

} // namespace chiaro::render
