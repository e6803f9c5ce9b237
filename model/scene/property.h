#pragma once

#include "model/scene/scene.h"

#include <QStringList>

#include <span>
#include <variant>

namespace chiaro {

enum class ValueKind {
    Text,           ///< QString
    Toggle,         ///< bool
    Choice,         ///< QString: the key of one of the choices
    Number,         ///< float
    OptionalNumber, ///< float, or std::monostate for none
    Vector,         ///< glm::vec3
    Direction,      ///< glm::vec3, not zero
    Color,          ///< glm::vec3, linear RGB
};

using Value = std::variant<std::monostate, bool, float, glm::vec3, QString>;

struct Interval {
    float min = 0;
    float max = 0;
};

enum class SliderCurve { Linear, Logarithmic };

struct Choice {
    QString key;
    QString label;
};

/// What the editors, the document format, validation and the command line know about one property.
struct PropertyInfo {
    QString key;
    QString label;
    QString section{}; ///< The heading that it stands under in a panel.
    QString help{};
    ValueKind kind = ValueKind::Number;
    QString unit{};
    Interval limits{}; ///< Of a number, or of each component.
    Interval slider{}; ///< The range that is commonly useful; typed values may leave it.
    SliderCurve curve = SliderCurve::Linear;
    std::vector<Choice> choices{}; ///< In the order of the field's enum.
    bool isWhole = false;          ///< Whether a number must be a whole one.
};

template <typename Owner>
struct Property : PropertyInfo {
    Value (*read)(const Owner&, const PropertyInfo&) = nullptr;
    void (*write)(Owner&, const PropertyInfo&, const Value&) = nullptr;
    /// Whether it has any effect on this owner, as a cone has only on a spot. It is stored and saved either way.
    bool (*appliesTo)(const Owner&) = [](const Owner&) { return true; };

    Value get(const Owner& owner) const { return read(owner, *this); }

    /// Throws Error, naming the key and the value, if it is of the wrong kind or outside the limits.
    void set(Owner& owner, const Value& value) const
    {
        checkValue(*this, value);
        write(owner, *this, value);
    }
};

/// The table of one of the owners below. Rows are in the order to show, write and set them.
template <typename Owner>
std::span<const Property<Owner>> properties();

template <>
std::span<const Property<Light>> properties();
template <>
std::span<const Property<LightGroup>> properties();
template <>
std::span<const Property<Object>> properties();
template <>
std::span<const Property<Material>> properties();
template <>
std::span<const Property<Camera>> properties();
template <>
std::span<const Property<Look>> properties();
template <>
std::span<const Property<ComparisonSide>> properties();
template <>
std::span<const Property<Variant>> properties();

/// Null if there is none.
template <typename Owner>
const Property<Owner>* findProperty(QStringView key)
{
    for (const Property<Owner>& property : properties<Owner>())
        if (property.key == key)
            return &property;
    return nullptr;
}

void checkValue(const PropertyInfo& property, const Value& value);

/// The message for a value that the property does not take, with `shown` standing for that value.
QString refusalText(const PropertyInfo& property, const QString& shown);

/// The shortest decimal form that reads back as the same float, whatever the locale.
QString numberText(float number);

/// As the command line takes it: `1.5`, `1,2,3`, `true`, `none`, `spot`.
QString valueText(const Value& value);

/// Each throws Error, naming the key, for a value out of limits or values that contradict each other.
void validate(const Light& light);
void validate(const LightGroup& group);
void validate(const Object& object);
void validate(const Camera& camera);
void validate(const Look& look);
void validate(const ComparisonSide& side);

} // namespace chiaro
