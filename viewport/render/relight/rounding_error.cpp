#include "viewport/render/relight/rounding_error.h"

#include "model/shading/shared_shading.h"
#include "viewport/render/geometry/scene_geometry.h"

namespace chiaro::render {

RoundingError::RoundingError(const TileGrid& grid) : m_tiles(grid.tileCount()) {}

void RoundingError::record(const TileGrid& grid, const SceneGeometry& geometry, const LightShape& light,
                           const Footprint& footprint, const LightColors& from, const LightColors& to, std::int64_t age)
{
    for (const Square& square : footprint.squares)
        grid.forEachTile(square, [this](int tile) { ++m_tiles[tile].additions; });

    double lostSquared = 0;
    for (int channel = 0; channel < 3; ++channel) {
        double lost = 0;
        for (int term = 0; term < 3; ++term)
            lost += std::max(std::pow(from[term][channel], 2) - std::pow(to[term][channel], 2), 0.0);
        lostSquared = std::max(lostSquared, lost);
    }
    if (lostSquared == 0)
        return;

    constexpr double roundingPerAddition = 6e-8;
    const double variance = lostSquared * std::pow(roundingPerAddition * geometry.maxReflectance(), 2);
    const glm::vec3 position = light.position - grid.view().eye;
    std::optional<float> clearance;
    for (const Receiver* receiver : footprint.receivers) {
        float distance = glm::distance(receiver->center, position) - receiver->radius;
        if (distance < receiver->radius && !light.isSun()) {
            if (!clearance)
                clearance = geometry.nearestTo(light.position, light.range);
            distance = std::max(distance, *clearance);
        }
        const double strength = glsl::falloff(light.attenuation, 0, std::max(distance, 0.0f));
        Tile& tile = m_tiles[grid.tileOf(receiver)];
        tile.variance += double(std::min(tile.additions, age)) * variance * strength * strength;
    }
}

PixelRect RoundingError::takeVisible(const TileGrid& grid, float exposure)
{
    constexpr double halfStepNearBlack = 0.5 / 255 / 12.92;
    constexpr double deviations = 4;
    const double maxVariance = std::pow(halfStepNearBlack / std::exp2(exposure) / deviations, 2);
    PixelRect visible;
    for (int tile = 0; tile < std::ssize(m_tiles); ++tile)
        if (m_tiles[tile].variance > maxVariance)
            visible.add(grid.rectOf(tile));
    for (int tile = 0; tile < std::ssize(m_tiles) && !visible.isEmpty(); ++tile)
        if (visible.contains(grid.rectOf(tile).min))
            m_tiles[tile] = {};
    return visible;
}

} // namespace chiaro::render
