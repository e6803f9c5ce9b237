#pragma once

#include "app/ui/form/value_editor.h"
#include "model/document/scene_edits.h"

namespace chiaro {

struct Reading {
    Value value; ///< The first item's.
    bool mixed = false;
};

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
            if (!reading) {
                reading = Reading{property.get(*item)};
            } else if (reading->value != property.get(*item)) {
                reading->mixed = true;
                break;
            }
        }
        return reading;
    };
    const auto write = [&property, itemsIn](Scene& scene, const ValueChange& change) {
        for (Owner* item : itemsIn(scene))
            if (property.appliesTo(*item))
                editValue(scene, *item, property, change(property.get(*item)));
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
