#pragma once

#include "model/scene/property.h"

#include <functional>

namespace chiaro {

struct DerivedProperty;

/// What an editor shows of one property of one or more items.
struct DisplayValue {
    Value value{};                 ///< The value of the first item.
    bool mixed = false;            ///< The items have different values.
    glm::bvec3 mixedAxes{false};   ///< Which components of a vector differ.
    bool mixedStrength = false;    ///< The largest components of the colours differ.
    bool mixedPresence = false;    ///< Some items have a number and others none.
    bool approximate = false;      ///< The number only approximates the stored values.
    QString noneText{};            ///< If set, it is shown for std::monostate and for an empty text.
    std::vector<Choice> choices{}; ///< These replace the property's choices if those depend on the scene.

    /// Takes another item's value into account.
    void include(const Value& other);

    /// The number that all of the items hold, if they do.
    std::optional<float> commonNumber() const;
};

/// Formats a number, a vector, a choice or a text as a field or a table cell shows it.
QString formatValue(const PropertyInfo& property, const DisplayValue& shown);

/// Adds how `derived` wants its value for this light shown: the text for no value, and whether it is approximate.
DisplayValue annotated(DisplayValue shown, const DerivedProperty& derived, const Light& light);

/// Makes a new value of an old one. With several lights selected, dragging X thereby leaves each its own Y and Z.
using ValueChange = std::function<Value(const Value&)>;

inline ValueChange replaceWith(Value value)
{
    return [value = std::move(value)](const Value&) { return value; };
}

} // namespace chiaro
