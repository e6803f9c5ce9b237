#pragma once

#include "model/scene/property.h"

#include <QRandomGenerator>

namespace chiaro {

inline const QString awkwardText = "a \"b\" = <c>\\ é灯";

/// A legal value that differs from `present`.
inline Value anotherValue(const PropertyInfo& property, const Value& present, QRandomGenerator& random)
{
    const auto number = [&] { return glm::mix(property.slider.min, property.slider.max, float(random.bounded(1.0))); };
    switch (property.kind) {
    case ValueKind::Text:
        return awkwardText;
    case ValueKind::File:
        return "/no/such/folder/é灯 " + QString::number(random.generate());
    case ValueKind::Toggle:
        return !std::get<bool>(present);
    case ValueKind::Choice:
        return Value(property.choices.back().key) == present ? property.choices.front().key
                                                             : property.choices.back().key;
    case ValueKind::Number:
    case ValueKind::OptionalNumber:
        return property.isWhole ? std::get<float>(present) + 1 : number();
    default:
        return glm::vec3{number(), number(), number()};
    }
}

} // namespace chiaro
