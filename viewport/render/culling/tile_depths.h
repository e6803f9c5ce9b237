#pragma once

#include "viewport/render/geometry/view.h"

#include <array>
#include <vector>

namespace chiaro::render {

/// The nearest and farthest depth of some pixels. Depths are held as the bits of their floats, which sort like
/// integers, so that loops over them vectorise.
struct DepthRange {
    // The bits of 1.0f, which is the depth of an empty pixel.
    static constexpr std::int32_t background = 0x3f800000;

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

/// Each tile has a near and a far range, since a single one would span the empty space behind every silhouette.
using TileDepths = std::array<DepthRange, 2>;

/// Reads back the bound framebuffer's depth, and reduces it to ranges for a grid of `tiles`, row by row.
std::vector<TileDepths> readTileDepths(glm::ivec2 pixels, glm::ivec2 tiles);

/// Widens the tiles' ranges to include the unhidden parts of some world-space boxes. Returns the pixel rectangle around
/// the tiles that changed.
PixelRect addBoxes(std::vector<TileDepths>& tiles, glm::ivec2 size, const View& view, const std::vector<Bounds>& boxes);

/// Builds the next coarser level of the hierarchy, whose tiles are twice as wide.
std::vector<TileDepths> halved(const std::vector<TileDepths>& tiles, glm::ivec2 size);

} // namespace chiaro::render
