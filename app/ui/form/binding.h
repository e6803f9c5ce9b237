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
    /// If set, it takes the place of `write`, for a change that must first ask for a file or read one. It does that
    /// before the edit begins, and returns the edit. May throw Error or Cancelled.
    std::function<std::function<void(Scene&)>(const Scene&, const ValueChange&)> prepare{};
    /// Set for a value that overrides another. Writing std::monostate then takes the override back.
    std::function<bool(const Scene&)> isOverridden{};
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

/// Hides the binding's row whenever `condition` is false.
inline Binding onlyWhile(Binding binding, const std::function<bool()>& condition)
{
    binding.read = [condition, read = binding.read](const Scene& scene) {
        return condition() ? read(scene) : std::nullopt;
    };
    return binding;
}

/// Makes the `itemsIn` for something that a scene has exactly one of, as in `sceneMember(&Scene::look)`.
template <typename Owner>
auto sceneMember(Owner Scene::*member)
{
    return [member](auto& scene) { return std::array{&(scene.*member)}; };
}

} // namespace chiaro
