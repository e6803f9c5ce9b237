#include "viewport/render/shadow_planner.h"

#include "viewport/render/shadow_fit.h"

#include <bit>

namespace chiaro::render {

ShadowPlanner::ShadowPlanner(const TileGrid& grid, const Bounds& scene, float sharpness)
    : m_grid(grid), m_scene(scene), m_sharpness(sharpness)
{
}

std::int64_t ShadowPlanner::plan(std::vector<Emitter>& emitters, std::int64_t budget)
{
    const std::vector<int> matches = matchShapes(m_fitted, emitters);
    std::vector<unsigned> inUse(emitters.size());
    std::array<std::int64_t, std::bit_width(unsigned(mostShadowTexels))> mapsByOctave{};
    Footprint footprint;
    for (std::size_t i = 0; i < emitters.size(); ++i) {
        Emitter& emitter = emitters[i];
        if (matches[i] >= 0) {
            emitter.shadow = m_fitted[matches[i]].shadow;
            inUse[i] = m_mapsInUse[matches[i]];
        } else if (emitter.shape.castsShadows) {
            m_grid.trace(emitter.shape, footprint);
            emitter.shadow = fitShadow(emitter.shape, footprint, m_grid.view(), m_scene, m_sharpness);
            inUse[i] = mapsInUse(emitter, footprint, m_grid.view());
        }
        for (const ShadowWindow& window : emitter.shadow.windows)
            if (window.texels > 0)
                mapsByOctave.at(std::countr_zero(unsigned(window.texels))) +=
                    emitter.shape.isDirectional() ? std::min(inUse[i], 1u) : std::popcount(inUse[i]);
    }
    m_fitted = emitters;
    m_mapsInUse = std::move(inUse);

    const auto texelsWithin = [&](std::int64_t widest) {
        std::int64_t total = 0;
        for (std::size_t octave = 0; octave < mapsByOctave.size(); ++octave) {
            const std::int64_t width = std::min(std::int64_t(1) << octave, widest);
            total += mapsByOctave.at(octave) * width * width;
        }
        return total;
    };
    int widest = mostShadowTexels;
    while (widest > leastShadowTexels && texelsWithin(widest) > budget)
        widest /= 2;
    for (Emitter& emitter : emitters)
        for (ShadowWindow& window : emitter.shadow.windows)
            window.texels = std::min(window.texels, widest);
    return texelsWithin(widest);
}

} // namespace chiaro::render
