#include "model/scene/property.h"

#include "model/base/messages.h"

#include <QCoreApplication>

#include <array>
#include <charconv>
#include <cmath>

namespace chiaro {
namespace {

struct ValueCheck {
    Q_DECLARE_TR_FUNCTIONS(ValueCheck)
};

bool withinLimits(const PropertyInfo& property, float number)
{
    return number >= property.limits.min && number <= property.limits.max &&
           (!property.isWhole || number == std::round(number));
}

bool accepts(const PropertyInfo& property, const Value& value)
{
    const auto* number = std::get_if<float>(&value);
    const auto* vector = std::get_if<glm::vec3>(&value);
    const auto* text = std::get_if<QString>(&value);
    const bool goodNumber = number && withinLimits(property, *number);
    const bool goodVector = vector && withinLimits(property, vector->x) && withinLimits(property, vector->y) &&
                            withinLimits(property, vector->z);
    switch (property.kind) {
    case ValueKind::Text:
        return text;
    case ValueKind::File:
        return text && !text->contains(QChar(0));
    case ValueKind::OptionalColor:
        return goodVector || std::holds_alternative<std::monostate>(value);
    case ValueKind::Toggle:
        return std::holds_alternative<bool>(value);
    case ValueKind::Choice:
        return text && std::ranges::count(property.choices, *text, &Choice::key) > 0;
    case ValueKind::Number:
        return goodNumber;
    case ValueKind::OptionalNumber:
        return goodNumber || std::holds_alternative<std::monostate>(value);
    case ValueKind::Direction:
        return goodVector && *vector != glm::vec3(0);
    case ValueKind::Vector:
    case ValueKind::Color:
        return goodVector;
    }
    return false;
}

QString expectation(const PropertyInfo& property)
{
    const auto withLimits = [&](const QString& text) {
        return text.arg(numberText(property.limits.min), numberText(property.limits.max));
    };
    switch (property.kind) {
    case ValueKind::Text:
        return ValueCheck::tr("text");
    case ValueKind::File:
        return ValueCheck::tr("the path of a file");
    case ValueKind::OptionalColor:
        return withLimits(ValueCheck::tr("none or three numbers from %1 to %2"));
    case ValueKind::Toggle:
        return ValueCheck::tr("true or false");
    case ValueKind::Choice: {
        QStringList keys;
        for (const Choice& choice : property.choices)
            keys << choice.key;
        return ValueCheck::tr("one of %1").arg(keys.join(", "));
    }
    case ValueKind::Number:
        return withLimits(property.isWhole ? ValueCheck::tr("a whole number from %1 to %2")
                                           : ValueCheck::tr("a number from %1 to %2"));
    case ValueKind::OptionalNumber:
        return withLimits(ValueCheck::tr("none or a number from %1 to %2"));
    case ValueKind::Direction:
        return withLimits(ValueCheck::tr("three numbers from %1 to %2, not all zero"));
    case ValueKind::Vector:
    case ValueKind::Color:
        return withLimits(ValueCheck::tr("three numbers from %1 to %2"));
    }
    return {};
}

template <typename Owner>
void checkEachValue(const Owner& owner)
{
    for (const Property<Owner>& property : properties<Owner>())
        checkValue(property, property.get(owner));
}

} // namespace

void checkValue(const PropertyInfo& property, const Value& value)
{
    if (accepts(property, value))
        return;
    const QString shown =
        std::holds_alternative<QString>(value) ? '"' + excerpt(valueText(value)) + '"' : valueText(value);
    throw Error(refusalText(property, shown));
}

QString refusalText(const PropertyInfo& property, const QString& shown)
{
    return ValueCheck::tr("%1 must be %2, not %3").arg(property.key, expectation(property), shown);
}

QString numberText(float number)
{
    std::array<char, 32> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number + 0.0f).ptr; // no "-0"
    return QString::fromLatin1(digits.data(), end - digits.data());
}

QString valueText(const Value& value)
{
    if (const auto* toggle = std::get_if<bool>(&value))
        return *toggle ? "true" : "false";
    if (const auto* number = std::get_if<float>(&value))
        return numberText(*number);
    if (const auto* vector = std::get_if<glm::vec3>(&value))
        return numberText(vector->x) + ',' + numberText(vector->y) + ',' + numberText(vector->z);
    if (const auto* text = std::get_if<QString>(&value))
        return *text;
    return "none";
}

void validate(const Light& light)
{
    checkEachValue(light);
    if (hasCone(light) && light.innerAngle > light.outerAngle)
        throw Error(ValueCheck::tr("innerAngle (%1) must not exceed outerAngle (%2)")
                        .arg(numberText(light.innerAngle), numberText(light.outerAngle)));
    if (hasPosition(light) && light.constant == 0 && light.linear == 0 && light.quadratic == 0)
        throw Error(ValueCheck::tr("constant, linear and quadratic must not all be 0"));
}

void validate(const LightGroup& group)
{
    checkEachValue(group);
}

void validate(const Object& object)
{
    checkEachValue(object);
    if (object.material)
        checkEachValue(*object.material);
    checkEachValue(object.whole.material);
    for (const PartOverride& part : object.parts)
        if (!part.material.isEmpty())
            checkEachValue(part.material);
}

void validate(const Camera& camera)
{
    checkEachValue(camera);
    if (camera.position == camera.target)
        throw Error(ValueCheck::tr("target (%1) must differ from position").arg(valueText(camera.target)));
}

void validate(const ComparisonSide& side)
{
    checkEachValue(side);
}

void validate(const Look& look)
{
    checkEachValue(look);
}

} // namespace chiaro
