#include "viewport/render/culling/tile_grid.h"

#include "viewport/render/culling/tile_depths.h"

namespace chiaro::render {
namespace {

Receiver receiverOf(const View& view, glm::vec2 middlePixel, int width, const DepthRange& range)
{
    if (range.pixels == 0)
        return {};
    constexpr float rounding = 3e-7f;
    const float from = view.depthAt(std::bit_cast<float>(range.min) - rounding) * 0.9995f;
    const float to = std::min(view.depthAt(std::bit_cast<float>(range.max) + rounding), view.farthest) * 1.0005f;
    const glm::vec2 middle = view.corner + middlePixel * view.pixelSize;
    const glm::vec2 across = 0.5f * (glm::abs(middle * (view.scaleAt(to) - view.scaleAt(from))) +
                                     float(width) * view.pixelSize * view.scaleAt(to));
    const float depth = 0.5f * (from + to);
    return {view.offsetAt(middlePixel, depth), glm::length(glm::vec3(across, 0.5f * (to - from))), depth,
            float(range.pixels)};
}

} // namespace

TileGrid::TileGrid(const View& view, const std::vector<Bounds>& seeThrough) : m_view(view)
{
    glm::ivec2 size = (view.size + glsl::tileSize - 1) / glsl::tileSize;
    std::vector<TileDepths> tiles = readTileDepths(view.size, size);
    m_seeThroughRect = addBoxes(tiles, size, view, seeThrough);
    for (int width = glsl::tileSize;; width *= 2) {
        Level& level = m_levels.emplace_back(Level{size, {}});
        level.receivers.reserve(2 * tiles.size());
        for (int i = 0; i < std::ssize(tiles); ++i) {
            const glm::vec2 middle = (glm::vec2(glm::ivec2(i % size.x, i / size.x)) + 0.5f) * float(width);
            for (const DepthRange& range : tiles[i])
                level.receivers.push_back(receiverOf(view, middle, width, range));
        }
        if (tiles.size() <= 32)
            break;
        tiles = halved(tiles, size);
        size = (size + 1) / 2;
    }
}

class TileGrid::Culler {
public:
    Culler(const TileGrid& grid, const LightShape& light, Footprint& footprint, const PixelRect& within)
        : m_grid(grid), m_light(light), m_footprint(footprint), m_within(within),
          m_position(light.position - grid.m_view.eye),
          m_sinOuter(std::sqrt(std::max(1 - light.cosOuter * light.cosOuter, 0.0f))),
          m_panelExtent(light.form() == glsl::formPanel ? light.extent() : 0)
    {
    }

    /// Adds the lit parts of a tile to the footprint. Returns whether all of it was added, as the last square.
    bool descend(int levelIndex, int x, int y)
    {
        const Level& level = m_grid.m_levels[levelIndex];
        const int width = glsl::tileSize << levelIndex;
        if (x * width >= m_within.max.x || y * width >= m_within.max.y || (x + 1) * width <= m_within.min.x ||
            (y + 1) * width <= m_within.min.y)
            return false;
        const Receiver* pair = &level.receivers[2 * std::size_t(y * level.size.x + x)];
        const bool nearIsLit = reaches(pair[0]);
        const bool farIsLit = reaches(pair[1]);
        if (!nearIsLit && !farIsLit)
            return false;

        if (levelIndex == 0) {
            if (nearIsLit)
                m_footprint.receivers.push_back(pair);
            if (farIsLit)
                m_footprint.receivers.push_back(pair + 1);
        } else {
            int whole = 0;
            for (int child = 0; child < 4; ++child)
                whole += descend(levelIndex - 1, 2 * x + child % 2, 2 * y + child / 2) ? 1 : 0;
            if (whole < 4 || width > maxSquareWidth)
                return false;
            m_footprint.squares.resize(m_footprint.squares.size() - 4);
        }
        m_footprint.squares.push_back({std::int16_t(x * width), std::int16_t(y * width), std::int16_t(width)});
        return true;
    }

private:
    bool reaches(const Receiver& receiver) const
    {
        const glm::vec3 offset = receiver.center - m_position;
        const float squared = glm::dot(offset, offset);
        const float reach = m_light.range + m_panelExtent + receiver.radius;
        if (receiver.radius < 0 || squared > reach * reach)
            return false;
        switch (m_light.type) {
        case LightType::Directional:
        case LightType::Point:
        case LightType::Environment:
            return true;
        case LightType::Area:
            return !m_light.isOneSided() || glm::dot(offset, m_light.direction) > -receiver.radius;
        case LightType::Spot:
            return coneTouches(offset, receiver.radius);
        }
        return true;
    }

    /// Whether the light's cone touches a sphere whose centre is at `offset` from the light.
    bool coneTouches(const glm::vec3& offset, float radius) const
    {
        const float along = glm::dot(offset, m_light.direction);
        const float across = glm::length(offset - along * m_light.direction);
        const bool isBehindApex = along * m_light.cosOuter + across * m_sinOuter < 0;
        return isBehindApex ? glm::dot(offset, offset) <= radius * radius
                            : across * m_light.cosOuter - along * m_sinOuter <= radius;
    }

    const TileGrid& m_grid;
    const LightShape& m_light;
    Footprint& m_footprint;
    PixelRect m_within;
    glm::vec3 m_position;
    float m_sinOuter;
    float m_panelExtent; ///< A ball's range counts from its centre, but a panel's from each of its points.
};

void TileGrid::cull(const LightShape& light, Footprint& footprint, const PixelRect& within) const
{
    footprint.squares.clear();
    footprint.receivers.clear();
    Culler culler(*this, light, footprint, within);
    const int top = int(m_levels.size()) - 1;
    for (int y = 0; y < m_levels[top].size.y; ++y)
        for (int x = 0; x < m_levels[top].size.x; ++x)
            culler.descend(top, x, y);
}

} // namespace chiaro::render
