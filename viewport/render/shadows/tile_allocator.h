#pragma once

#include <glm/vec2.hpp>

#include <map>
#include <optional>
#include <set>

namespace chiaro::render {

/// A quadtree (buddy) allocator for the atlas. It hands out squares whose width is a power of two, and merges four free
/// neighbours again.
class TileAllocator {
public:
    explicit TileAllocator(int width);

    /// Returns the square's corner, or nothing if no square that large is free.
    std::optional<glm::ivec2> allocate(int width);
    void release(glm::ivec2 corner, int width);

private:
    int m_width;
    std::map<int, std::set<std::pair<int, int>>> m_freeByWidth;
};

} // namespace chiaro::render
