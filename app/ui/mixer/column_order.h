#pragma once

#include "model/scene/property.h"

#include <algorithm>

namespace chiaro {

/// Sorts properties that are in panel order into the order of the mixer's columns: the switch and the solo button move
/// to the front, and other toggles to the back.
template <typename Row>
std::vector<const Row*> inColumnOrder(std::vector<const Row*> rows)
{
    std::ranges::stable_sort(rows, {}, [](const PropertyInfo* row) {
        return row->role == PropertyRole::Enabled ? 0
               : row->role == PropertyRole::Solo  ? 1
               : row->kind != ValueKind::Toggle   ? 2
                                                  : 3;
    });
    return rows;
}

} // namespace chiaro
