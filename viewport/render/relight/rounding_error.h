#pragma once

#include "viewport/render/culling/tile_grid.h"

namespace chiaro::render {

/// Estimates, tile by tile, the floating-point error that adding and subtracting lights has left in the sum.
///
/// Each addition rounds in proportion to the whole sum. While a light is on, the error that it causes is tiny beside
/// the light itself. When it is dimmed or removed the error stays, and after a very bright light it can be seen.
class RoundingError {
public:
    RoundingError() = default;
    explicit RoundingError(const TileGrid& grid);

    /// Records that a light's colours in the sum went from `from` to `to`. `age` is how many additions have been made
    /// anywhere since the light came in.
    void record(const TileGrid& grid, const SceneGeometry& geometry, const LightShape& light,
                const Footprint& footprint, const LightColors& from, const LightColors& to, std::int64_t age);

    /// Returns the rectangle around the tiles whose error could reach half a step of an 8-bit picture, and resets their
    /// estimates. The caller must shade that rectangle afresh.
    PixelRect takeVisible(const TileGrid& grid, float exposure);

private:
    struct Tile {
        std::int64_t additions = 0;
        double variance = 0;
    };
    std::vector<Tile> m_tiles;
};

} // namespace chiaro::render
