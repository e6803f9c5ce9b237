#pragma once

#include "app/ui/form/reading.h"
#include "model/document/scene_edits.h"

#include <array>

namespace chiaro {

/// One property of whatever a form edits, such as the intensity of the selected lights.
struct Binding {
    const PropertyInfo* property = nullptr;
    /// Empty if the property applies to none of the items.
    std::function<std::optional<Reading>(const Scene&)> read;
    /// Changes each item that the property applies to. May throw Error.
    std::function<void(Scene&, const ValueChange&)> write;
};

/// `itemsIn(scene)` gives pointers to the items to edit, and takes a scene that is const or not.
template <typename Owner, typename ItemsIn>
Binding bindProperty(const Property<Owner>& property, ItemsIn itemsIn)
{
    const auto read = [&property, itemsIn](const Scene& scene) {
        std::optional<Reading> reading;
        for (const Owner* item : itemsIn(scene)) {
            if (!property.appliesTo(*item))
                continue;
            if (reading)
                reading->include(property.get(*item));
            else
                reading = Reading{property.get(*item)};
            if (reading->mixed && property.kind == ValueKind::Number)
                break; // The rest can add nothing, and a view's number may be slow to work out.
        }
        return reading;
    };
    const auto write = [&property, itemsIn](Scene& scene, const ValueChange& change) {
        for (Owner* item : itemsIn(scene)) {
            if (!property.appliesTo(*item))
                continue;
            // A relative change passes over an item that has no number to change.
            const Value before = property.get(*item);
            if (const Value after = change(before); before != Value() || after != Value())
                editValue(scene, *item, property, after);
        }
    };
    return {&property, read, write};
}

/// A binding for each row of Owner's table.
template <typename Owner, typename ItemsIn>
std::vector<Binding> bindTable(ItemsIn itemsIn)
{
    std::vector<Binding> bindings;
    for (const Property<Owner>& property : properties<Owner>())
        bindings.push_back(bindProperty(property, itemsIn));
    return bindings;
}

/// The `itemsIn` for something that a scene has exactly one of, as in `theOnly(&Scene::look)`.
template <typename Owner>
auto theOnly(Owner Scene::*member)
{
    return [member](auto& scene) { return std::array{&(scene.*member)}; };
}

} // namespace chiaro
