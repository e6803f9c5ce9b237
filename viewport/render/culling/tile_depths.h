#pragma once

#include "viewport/render/geometry/view.h"

#include <array>
#include <vector>

namespace chiaro::render {

/// In depth buffer values, whose bits order as integers do. That lets loops over them vectorise.
struct DepthRange {
    static constexpr std::int32_t background = 0x3f800000; // 1.0f

    std::int32_t min = background;
    std::int32_t max = -1;
    int pixels = 0;

    void add(const DepthRange& other)
    {
        min = std::min(min, other.min);
        max = std::max(max, other.max);
        pixels += other.pixels;
    }
};

/// Two ranges to a tile, since one would span the gap at every silhouette.
using TileDepths = std::array<DepthRange, 2>;

/// From the bound framebuffer; row by row. `tiles` is the size of the grid.
std::vector<TileDepths> readTileDepths(glm::ivec2 pixels, glm::ivec2 tiles);

/// Widens the ranges to hold what is not hidden of some boxes in world space. Returns the pixels of the tiles affected.
PixelRect addBoxes(std::vector<TileDepths>& tiles, glm::ivec2 size, const View& view, const std::vector<Bounds>& boxes);

/// The grid whose tiles are twice as wide.
std::vector<TileDepths> halved(const std::vector<TileDepths>& tiles, glm::ivec2 size);

} // namespace chiaro::render
