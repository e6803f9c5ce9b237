#include "viewport/render/shadows/tile_allocator.h"

#include <algorithm>
#include <array>

namespace chiaro::render {
namespace {

std::array<std::pair<int, int>, 4> quartersAt(glm::ivec2 corner, int width)
{
    return {{{corner.x, corner.y},
             {corner.x + width, corner.y},
             {corner.x, corner.y + width},
             {corner.x + width, corner.y + width}}};
}

} // namespace

TileAllocator::TileAllocator(int width) : m_width(width)
{
    m_freeByWidth[width].emplace(0, 0);
}

std::optional<glm::ivec2> TileAllocator::allocate(int width)
{
    if (width > m_width)
        return std::nullopt;
    auto& free = m_freeByWidth[width];
    if (free.empty()) {
        const std::optional<glm::ivec2> parent = allocate(2 * width);
        if (!parent)
            return std::nullopt;
        const auto quarters = quartersAt(*parent, width);
        free.insert(quarters.begin(), quarters.end());
    }
    const auto [x, y] = free.extract(free.begin()).value();
    return glm::ivec2(x, y);
}

void TileAllocator::release(glm::ivec2 corner, int width)
{
    auto& free = m_freeByWidth[width];
    free.emplace(corner.x, corner.y);
    const glm::ivec2 parent = corner / (2 * width) * (2 * width);
    const auto quarters = quartersAt(parent, width);
    if (std::ranges::all_of(quarters, [&](const auto& quarter) { return free.contains(quarter); })) {
        for (const auto& quarter : quarters)
            free.erase(quarter);
        release(parent, 2 * width);
    }
}

} // namespace chiaro::render
