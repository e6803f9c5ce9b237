#include "viewport/render/shadows/shadow_planner.h"

#include "viewport/render/shadows/shadow_fit.h"

#include <bit>

namespace chiaro::render {

ShadowPlanner::ShadowPlanner(const TileGrid& grid, const Bounds& scene, float sharpness)
    : m_grid(grid), m_scene(scene), m_sharpness(sharpness)
{
}

std::int64_t ShadowPlanner::plan(std::vector<FrameLight>& lights, std::int64_t budget)
{
    const std::vector<int> matches = matchShapes(m_fitted, lights);
    std::vector<unsigned> inUse(lights.size());
    std::array<std::int64_t, std::bit_width(unsigned(maxShadowTexels))> mapsByOctave{};
    Footprint footprint;
    for (std::size_t i = 0; i < lights.size(); ++i) {
        FrameLight& light = lights[i];
        if (matches[i] >= 0) {
            light.shadow = m_fitted[matches[i]].shadow;
            inUse[i] = m_mapsInUse[matches[i]];
        } else if (light.shape.castsShadows) {
            m_grid.cull(light.shape, footprint);
            light.shadow = fitShadow(light.shape, footprint, m_grid.view(), m_scene, m_sharpness);
            inUse[i] = mapsInUse(light, footprint, m_grid.view());
        }
        for (const ShadowWindow& window : light.shadow.windows)
            if (window.texels > 0)
                mapsByOctave.at(std::countr_zero(unsigned(window.texels))) +=
                    light.shape.isSun() ? std::min(inUse[i], 1u) : std::popcount(inUse[i]);
    }
    m_fitted = lights;
    m_mapsInUse = std::move(inUse);

    const auto texelsWithin = [&](std::int64_t widest) {
        std::int64_t total = 0;
        for (std::size_t octave = 0; octave < mapsByOctave.size(); ++octave) {
            const std::int64_t width = std::min(std::int64_t(1) << octave, widest);
            total += mapsByOctave.at(octave) * width * width;
        }
        return total;
    };
    int widest = maxShadowTexels;
    while (widest > minShadowTexels && texelsWithin(widest) > budget)
        widest /= 2;
    for (FrameLight& light : lights)
        for (ShadowWindow& window : light.shadow.windows)
            window.texels = std::min(window.texels, widest);
    return texelsWithin(widest);
}

} // namespace chiaro::render
