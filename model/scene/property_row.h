#pragma once

#include "model/scene/property.h"

#include <QCoreApplication>

#include <algorithm>

/// Helpers for writing the rows of the property tables.
namespace chiaro::table {

struct PropertyText {
    Q_DECLARE_TR_FUNCTIONS(PropertyText)
};

// At 1,000 km, neighbouring floats are 6 cm apart, so nothing further away can be lit properly.
constexpr Interval coordinateLimits{-1e6f, 1e6f};
constexpr Interval colorLimits{0, 1000};

/// Only declared, so that decltype can find the class of a pointer to a member.
template <typename Owner, typename Field>
Owner ownerOf(Field Owner::*);

template <typename Field>
Value toValue(const Field& field, const PropertyInfo& info)
{
    if constexpr (std::is_enum_v<Field>)
        return info.choices.at(std::size_t(field)).key;
    else if constexpr (requires { field.has_value(); })
        return field ? Value(*field) : Value();
    else if constexpr (std::is_same_v<Field, Asset>)
        return field.path;
    else if constexpr (std::is_same_v<Field, int>)
        return float(field);
    else
        return field;
}

template <typename Field>
void assignValue(Field& field, const PropertyInfo& info, const Value& value)
{
    if constexpr (std::is_enum_v<Field>)
        field = Field(std::ranges::find(info.choices, std::get<QString>(value), &Choice::key) - info.choices.begin());
    else if constexpr (requires { field.has_value(); })
        field = value == Value() ? std::nullopt : Field(std::get<typename Field::value_type>(value));
    else if constexpr (std::is_same_v<Field, Asset>)
        field = value == Value(field.path) ? field : Asset{field.kind, std::get<QString>(value)};
    else if constexpr (std::is_same_v<Field, int>)
        field = int(std::get<float>(value));
    else
        field = std::get<Field>(value);
}

/// A table row that reads and writes the field `member`.
template <auto member, typename Owner = decltype(ownerOf(member))>
Property<Owner> row(PropertyInfo info, std::type_identity_t<bool (*)(const Owner&)> appliesTo = nullptr)
{
    Property<Owner> property{std::move(info)};
    property.read = [](const Owner& owner, const PropertyInfo& self) { return toValue(owner.*member, self); };
    property.write = [](Owner& owner, const PropertyInfo& self, const Value& value) {
        assignValue(owner.*member, self, value);
    };
    if (appliesTo)
        property.appliesTo = appliesTo;
    return property;
}

inline PropertyInfo nameInfo()
{
    return {.key = "name",
            .label = PropertyText::tr("Name"),
            .help = PropertyText::tr("How lists and the command line refer to it."),
            .kind = ValueKind::Text,
            .role = PropertyRole::Name};
}

/// Gives `info` a column that the mixer shows from the start.
inline PropertyInfo shownInMixer(PropertyInfo info)
{
    info.mixerColumn = MixerColumn::Shown;
    return info;
}

inline PropertyInfo shownBefore(const QString& key, PropertyInfo info)
{
    info.shownBefore = key;
    return info;
}

inline PropertyInfo pointInfo(const QString& key, const QString& label, const QString& help)
{
    return {.key = key,
            .label = label,
            .section = PropertyText::tr("Placement"),
            .help = help,
            .kind = ValueKind::Vector,
            .unit = "m",
            .limits = coordinateLimits,
            .slider = {-10, 10}};
}

inline PropertyInfo colorInfo(const QString& key, const QString& label, const QString& section, const QString& help)
{
    return {.key = key,
            .label = label,
            .section = section,
            .help = help,
            .kind = ValueKind::Color,
            .limits = colorLimits,
            .slider = {0, 1}};
}

} // namespace chiaro::table
