#pragma once

#include "viewport/render/culling/tile_grid.h"
#include "viewport/render/shadows/frame_light.h"

namespace chiaro::render {

/// Gives each light a shadow plan for one picture, so that together they fit a memory budget. Only the lights whose
/// shape has changed since the last call are fitted again.
class ShadowPlanner {
public:
    /// `grid` must outlive the planner. See fitShadow() for `sharpness`.
    ShadowPlanner(const TileGrid& grid, const Bounds& scene, float sharpness = 1);

    /// Sets each light's plan, and returns how many texels they need. To stay within `budget`, the largest maps shrink
    /// first.
    std::int64_t plan(std::vector<FrameLight>& lights, std::int64_t budget);

private:
    const TileGrid& m_grid;
    Bounds m_scene;
    float m_sharpness;
    std::vector<FrameLight> m_fitted;
    std::vector<unsigned> m_mapsInUse; ///< One mask for each of m_fitted.
};

} // namespace chiaro::render
