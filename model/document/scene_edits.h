#pragma once

#include "model/scene/names.h"
#include "model/scene/property.h"

#include <numeric>

/// These functions make the edits that several parts of the editor share. `rows` are always ascending.
namespace chiaro {

/// The name of the undo step that changes `property`.
QString editText(const PropertyInfo& property);

/// Sets a value as the editor does. `item` is part of `scene`. Throws Error.
template <typename Owner>
void editValue(Scene& /*scene*/, Owner& item, const Property<Owner>& property, const Value& value)
{
    property.set(item, value);
}

/// A name must not be blank, and is numbered if it is taken. Moving one cone angle past the other moves both.
void editValue(Scene& scene, Light& light, const Property<Light>& property, const Value& value);
/// When a group is renamed, its lights stay in it.
void editValue(Scene& scene, LightGroup& group, const Property<LightGroup>& property, const Value& value);
/// A name must not be blank, and is numbered if it is taken.
void editValue(Scene& scene, Object& object, const Property<Object>& property, const Value& value);
void editValue(Scene& scene, Camera& camera, const Property<Camera>& property, const Value& value);

/// Appends `item` under `name`, or the next free name in its series, and returns its row.
template <typename Item>
int appendNamed(std::vector<Item>& items, Item item, const QString& name)
{
    item.name = UniqueNames(items).claim(name);
    items.push_back(std::move(item));
    return int(items.size()) - 1;
}

/// Puts renamed copies after the last of `rows`, and returns the copies' rows.
template <typename Item>
std::vector<int> duplicateRows(std::vector<Item>& items, const std::vector<int>& rows)
{
    if (rows.empty())
        return {};
    UniqueNames names(items);
    std::vector<Item> copies;
    for (const int row : rows)
        copies.emplace_back(items[row]).name = names.claim(items[row].name);
    items.insert(items.begin() + rows.back() + 1, copies.begin(), copies.end());
    std::vector<int> copyRows(rows.size());
    std::iota(copyRows.begin(), copyRows.end(), rows.back() + 1);
    return copyRows;
}

template <typename Item>
void removeRows(std::vector<Item>& items, const std::vector<int>& rows)
{
    std::vector<Item> kept;
    auto next = rows.begin();
    for (int row = 0; row < std::ssize(items); ++row) {
        if (next != rows.end() && *next == row)
            ++next;
        else
            kept.push_back(std::move(items[row]));
    }
    items = std::move(kept);
}

} // namespace chiaro
