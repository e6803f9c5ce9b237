#pragma once

#include <glm/vec2.hpp>

#include <map>
#include <optional>
#include <set>

namespace chiaro::render {

/// Hands out squares, a power of two wide, of a larger square. Four free neighbours join up again.
class TileAllocator {
public:
    explicit TileAllocator(int width);

    /// The square's corner; nothing if none that large is free.
    std::optional<glm::ivec2> allocate(int width);
    void release(glm::ivec2 corner, int width);

private:
    int m_width;
    std::map<int, std::set<std::pair<int, int>>> m_freeByWidth;
};

} // namespace chiaro::render
