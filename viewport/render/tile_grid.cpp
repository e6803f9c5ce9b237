#include "viewport/render/tile_grid.h"

#include <epoxy/gl.h>

namespace chiaro {
namespace {

/// In depth buffer values, whose bits order as integers do. That lets the loops below vectorise.
struct DepthRange {
    static constexpr std::int32_t background = 0x3f800000; // 1.0f

    std::int32_t least = background;
    std::int32_t most = -1;
    int pixels = 0;

    void add(const DepthRange& other)
    {
        least = std::min(least, other.least);
        most = std::max(most, other.most);
        pixels += other.pixels;
    }
};

using TileDepths = std::array<DepthRange, 2>;

/// Halfway in distance from the eye, which is proportional to 1 / (1 - depth).
std::int32_t middleOf(const DepthRange& range)
{
    const float a = 1 - std::bit_cast<float>(range.least);
    const float b = 1 - std::bit_cast<float>(range.most);
    return std::bit_cast<std::int32_t>(1 - 2 * a * b / (a + b));
}

using TilePixels = std::array<std::int32_t, std::size_t(glsl::tileSize) * glsl::tileSize>;

DepthRange rangeWithin(const TilePixels& depths, std::int32_t from, std::int32_t below)
{
    DepthRange range;
    for (const std::int32_t depth : depths) {
        const std::int32_t inside = -std::int32_t((depth >= from) & (depth < below));
        range.least = std::min(range.least, (depth & inside) | (DepthRange::background & ~inside));
        range.most = std::max(range.most, depth | ~inside);
        range.pixels -= inside;
    }
    return range;
}

std::vector<TileDepths> readTileDepths(glm::ivec2 pixels, glm::ivec2 tiles)
{
    const int stride = tiles.x * glsl::tileSize;
    std::vector<std::int32_t> depths(std::size_t(stride) * tiles.y * glsl::tileSize, DepthRange::background);
    glPixelStorei(GL_PACK_ROW_LENGTH, stride);
    glReadPixels(0, 0, pixels.x, pixels.y, GL_DEPTH_COMPONENT, GL_FLOAT, depths.data());
    glPixelStorei(GL_PACK_ROW_LENGTH, 0);

    std::vector<TileDepths> result(std::size_t(tiles.x) * tiles.y);
    TilePixels tile{};
    for (int i = 0; i < std::ssize(result); ++i) {
        const std::ptrdiff_t corner = (std::ptrdiff_t(i / tiles.x) * stride + i % tiles.x) * glsl::tileSize;
        for (std::ptrdiff_t row = 0; row < glsl::tileSize; ++row)
            std::copy_n(depths.begin() + corner + row * stride, glsl::tileSize, tile.begin() + row * glsl::tileSize);
        const DepthRange whole = rangeWithin(tile, 0, DepthRange::background);
        if (whole.pixels == 0)
            continue;
        // Splitting pays only where the range is longer than the tile is wide.
        const bool isDeep = 1 - std::bit_cast<float>(whole.least) > 1.03f * (1 - std::bit_cast<float>(whole.most));
        const std::int32_t middle = middleOf(whole);
        result[i] = isDeep ? TileDepths{rangeWithin(tile, 0, middle), rangeWithin(tile, middle, DepthRange::background)}
                           : TileDepths{whole, {}};
    }
    return result;
}

std::vector<TileDepths> halved(const std::vector<TileDepths>& tiles, glm::ivec2 size)
{
    const glm::ivec2 half = (size + 1) / 2;
    const auto parentOf = [&](int i) { return i / size.x / 2 * half.x + i % size.x / 2; };
    std::vector<DepthRange> wholes(std::size_t(half.x) * half.y);
    for (int i = 0; i < std::ssize(tiles); ++i)
        for (const DepthRange& range : tiles[i])
            wholes[parentOf(i)].add(range);
    std::vector<TileDepths> parents(wholes.size());
    for (int i = 0; i < std::ssize(tiles); ++i)
        for (const DepthRange& range : tiles[i])
            if (range.pixels > 0)
                parents[parentOf(i)][middleOf(range) > middleOf(wholes[parentOf(i)]) ? 1 : 0].add(range);
    return parents;
}

Receiver receiverOf(const View& view, glm::vec2 middlePixel, int width, const DepthRange& range)
{
    if (range.pixels == 0)
        return {};
    constexpr float rounding = 3e-7f;
    const float from = view.nearPlane / (1 - std::bit_cast<float>(range.least) + rounding) * 0.9995f;
    const float to =
        std::min(view.nearPlane / std::max(1 - std::bit_cast<float>(range.most) - rounding, 1e-12f), view.farthest) *
        1.0005f;
    const glm::vec2 middle = view.corner + middlePixel * view.pixelSize;
    const float halfDepth = 0.5f * std::abs(to - from);
    const glm::vec2 across = glm::abs(middle) * halfDepth + 0.5f * float(width) * view.pixelSize * to;
    const float depth = 0.5f * (from + to);
    return {view.ray(middlePixel) * depth, glm::length(glm::vec3(across, halfDepth)), depth, float(range.pixels)};
}

} // namespace

TileGrid::TileGrid(const View& view) : m_view(view)
{
    glm::ivec2 size = (view.size + glsl::tileSize - 1) / glsl::tileSize;
    std::vector<TileDepths> tiles = readTileDepths(view.size, size);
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

class TileGrid::Tracer {
public:
    Tracer(const TileGrid& grid, const LightShape& light, Footprint& footprint, const PixelRect& within)
        : m_grid(grid), m_light(light), m_footprint(footprint), m_within(within),
          m_position(light.position - grid.m_view.eye),
          m_sinOuter(std::sqrt(std::max(1 - light.cosOuter * light.cosOuter, 0.0f)))
    {
    }

    /// Returns whether the tile went into the footprint whole, as its last square.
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
            if (whole < 4 || width > widestSquare)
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
        const float reach = m_light.range + receiver.radius;
        if (receiver.radius < 0 || squared > reach * reach)
            return false;
        if (m_light.type != LightType::Spot)
            return true;
        const float along = glm::dot(offset, m_light.direction);
        const float across = glm::length(offset - along * m_light.direction);
        const bool isBehindApex = along * m_light.cosOuter + across * m_sinOuter < 0;
        return isBehindApex ? squared <= receiver.radius * receiver.radius
                            : across * m_light.cosOuter - along * m_sinOuter <= receiver.radius;
    }

    const TileGrid& m_grid;
    const LightShape& m_light;
    Footprint& m_footprint;
    PixelRect m_within;
    glm::vec3 m_position;
    float m_sinOuter;
};

void TileGrid::trace(const LightShape& light, Footprint& footprint, const PixelRect& within) const
{
    footprint.squares.clear();
    footprint.receivers.clear();
    Tracer tracer(*this, light, footprint, within);
    const int top = int(m_levels.size()) - 1;
    for (int y = 0; y < m_levels[top].size.y; ++y)
        for (int x = 0; x < m_levels[top].size.x; ++x)
            tracer.descend(top, x, y);
}

} // namespace chiaro
