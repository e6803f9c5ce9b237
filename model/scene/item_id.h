#pragma once

#include "model/scene/names.h"

namespace chiaro {

/// The identity of a light or an object. It is unique in its list, and survives renaming, reordering, saving and
/// variants, and for a light a glTF round trip. So anything that must find an item again should hold this and not a
/// name or a row.
///
/// An id starts as the item's first name. A document therefore stores it only for items that have been renamed.
using ItemId = QString;

/// Gives an id to each item that has none, or that is a copy of an earlier item and still has that one's id.
template <typename Item>
void assignIds(std::vector<Item>& items)
{
    UniqueNames ids;
    std::vector<Item*> waiting;
    for (Item& item : items)
        if (item.id.isEmpty() || !ids.tryClaim(item.id))
            waiting.push_back(&item);
    // Names that are free go first, so that numbering a repeated name cannot take one of them.
    std::erase_if(waiting, [&](Item* item) { return !item->name.isEmpty() && ids.tryClaim(item->id = item->name); });
    for (Item* item : waiting)
        item->id = ids.claim(item->name.isEmpty() ? "Item" : item->name);
}

} // namespace chiaro
