#pragma once

#include "app/ui/form/display_value.h"
#include "model/document/scene_edits.h"

#include <array>

namespace chiaro {

/// Ties one property to the items that an editor shows, such as the intensity of the selected lights.
struct Binding {
    const PropertyInfo* property = nullptr;
    /// Returns nothing if the property applies to none of the items.
    std::function<std::optional<DisplayValue>(const Scene&)> read;
    /// Changes each item that the property applies to. May throw Error.
    std::function<void(Scene&, const ValueChange&)> write;
};

/// `itemsIn(scene)` returns pointers to the items to edit. It must accept both a const and a mutable scene.
template <typename Owner, typename ItemsIn>
Binding bindProperty(const Property<Owner>& property, ItemsIn itemsIn)
{
    const auto read = [&property, itemsIn](const Scene& scene) {
        std::optional<DisplayValue> shown;
        for (const Owner* item : itemsIn(scene)) {
            if (!property.appliesTo(*item))
                continue;
            if (shown)
                shown->include(property.get(*item));
            else
                shown = DisplayValue{property.get(*item)};
            if (shown->mixed && property.kind == ValueKind::Number)
                break; // More items cannot change the result, and a derived number may be slow to compute.
        }
        return shown;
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
    for (const Property<Owner>* property : propertiesInPanelOrder<Owner>())
        bindings.push_back(bindProperty(*property, itemsIn));
    return bindings;
}

/// Makes the `itemsIn` for something that a scene has exactly one of, as in `sceneMember(&Scene::look)`.
template <typename Owner>
auto sceneMember(Owner Scene::*member)
{
    return [member](auto& scene) { return std::array{&(scene.*member)}; };
}

} // namespace chiaro
