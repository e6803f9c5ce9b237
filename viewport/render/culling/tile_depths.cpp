#include "viewport/render/culling/tile_depths.h"

#include "viewport/render/geometry/shared_layout.h"

#include <epoxy/gl.h>

#include <bit>

namespace chiaro::render {
namespace {

/// The depth that is halfway in distance from the eye. Distance is proportional to 1 / (1 - depth).
std::int32_t middleOf(const DepthRange& range)
{
    const float a = 1 - std::bit_cast<float>(range.min);
    const float b = 1 - std::bit_cast<float>(range.max);
    return std::bit_cast<std::int32_t>(1 - 2 * a * b / (a + b));
}

using TilePixels = std::array<std::int32_t, std::size_t(glsl::tileSize) * glsl::tileSize>;

DepthRange rangeWithin(const TilePixels& depths, std::int32_t from, std::int32_t below)
{
    DepthRange range;
    for (const std::int32_t depth : depths) {
        const std::int32_t inside = -std::int32_t((depth >= from) & (depth < below));
        range.min = std::min(range.min, (depth & inside) | (DepthRange::background & ~inside));
        range.max = std::max(range.max, depth | ~inside);
        range.pixels -= inside;
    }
    return range;
}

/// Projects a box to the tiles that it may cover and its range of depths.
std::pair<PixelRect, DepthRange> projected(const Bounds& box, const View& view, glm::ivec2 tiles)
{
    const Bounds seen = view.projected(box);
    if (seen.max.z < view.nearPlane)
        return {};
    const auto tileAt = [&](glm::vec2 pixel) {
        return glm::ivec2(glm::clamp(pixel / float(glsl::tileSize), glm::vec2(0), glm::vec2(tiles)));
    };
    const auto depthAt = [&](float ahead) {
        return std::bit_cast<std::int32_t>(std::clamp(view.bufferValueAt(ahead), 0.0f, 0.9999999f));
    };
    return {PixelRect{tileAt(seen.min - 1.0f), tileAt(seen.max + float(glsl::tileSize + 1))},
            {depthAt(seen.min.z), depthAt(seen.max.z), 1}};
}

} // namespace

PixelRect addBoxes(std::vector<TileDepths>& tiles, glm::ivec2 size, const View& view, const std::vector<Bounds>& boxes)
{
    std::vector<DepthRange> added(boxes.empty() ? 0 : tiles.size());
    PixelRect affected;
    for (const Bounds& box : boxes) {
        const auto [covered, range] = projected(box, view, size);
        for (int y = covered.min.y; y < covered.max.y; ++y) {
            for (int x = covered.min.x; x < covered.max.x; ++x) {
                const auto& [nearer, farther] = tiles[y * size.x + x];
                const bool isFilled = nearer.pixels + farther.pixels == glsl::tileSize * glsl::tileSize;
                const std::int32_t behind = isFilled ? std::max(nearer.max, farther.max) : DepthRange::background;
                if (range.min > behind + 256) // the margin is for rounding and depth bias
                    continue;
                added[y * size.x + x].add({range.min, std::max(range.min, std::min(range.max, behind)), 1});
                affected.add({glm::ivec2(x, y) * glsl::tileSize, glm::ivec2(x + 1, y + 1) * glsl::tileSize});
            }
        }
    }
    for (std::size_t i = 0; i < added.size(); ++i) {
        if (added[i].pixels > 0) {
            tiles[i][1].add(tiles[i][0]);
            tiles[i][0] = added[i];
        }
    }
    return affected;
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
        const bool isDeep = 1 - std::bit_cast<float>(whole.min) > 1.03f * (1 - std::bit_cast<float>(whole.max));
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

} // namespace chiaro::render
