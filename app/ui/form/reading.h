#pragma once

#include "model/scene/property.h"

#include <functional>

namespace chiaro {

/// What an editor shows of one property of one or more items.
struct Reading {
    Value value{}; ///< The first item's.
    bool mixed = false;
    glm::bvec3 mixedAxes{false};
    bool mixedStrength = false;    ///< A colour's largest component.
    bool mixedPresence = false;    ///< Some items have a number and others none.
    bool approximate = false;      ///< The number is only the nearest that its unit can say.
    QString noneText{};            ///< Stands for std::monostate, in place of "None".
    std::vector<Choice> choices{}; ///< In place of the property's, where they depend on the scene.

    /// Takes another item's value into account.
    void include(const Value& other);

    /// The number that all of the items hold, if they do.
    std::optional<float> commonNumber() const;
};

/// A number, a choice or a text, as a field or a cell shows it.
QString readingText(const PropertyInfo& property, const Reading& reading);

/// Makes a new value of an old one. With several lights selected, dragging X thereby leaves each its own Y and Z.
using ValueChange = std::function<Value(const Value&)>;

inline ValueChange replaceWith(Value value)
{
    return [value = std::move(value)](const Value&) { return value; };
}

} // namespace chiaro
