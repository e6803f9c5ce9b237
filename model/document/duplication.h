#pragma once

#include "model/scene/names.h"

#include <glm/vec3.hpp>

namespace chiaro {

/// One direction of an array of copies. `count` includes the original, and `step` is the offset between neighbours.
struct ArrayAxis {
    int count = 1;
    glm::vec3 step{0};
};

/// Appends renamed copies of the lights or objects at `rows`, so that with the originals they fill a line or a grid.
template <typename Item>
void duplicateAlong(std::vector<Item>& items, const std::vector<int>& rows, const ArrayAxis& along,
                    const ArrayAxis& across)
{
    UniqueNames names(items);
    for (int place = 1; place < along.count * across.count; ++place) {
        const int line = place / along.count;
        for (const int row : rows) {
            Item copy = items[row];
            copy.name = names.claim(copy.name);
            copy.position += float(place % along.count) * along.step + float(line) * across.step;
            items.push_back(std::move(copy));
        }
    }
}

} // namespace chiaro
