#include "app/ui/form/display_value.h"

#include "app/ui/form/display_color.h"
#include "app/ui/form/number_scale.h"
#include "model/lights/derived_properties.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace chiaro {
namespace {

struct DisplayText {
    Q_DECLARE_TR_FUNCTIONS(DisplayText)
};

/// Lights that were all given 1,000 lm read back a rounding error apart.
bool differBeyondRounding(float one, float other)
{
    return std::abs(one - other) > 1e-6f * std::abs(one);
}

} // namespace

void DisplayValue::include(const Value& other)
{
    if (value == other)
        return;
    if (value.index() != other.index()) {
        mixed = mixedPresence = true;
    } else if (const auto* number = std::get_if<float>(&value)) {
        mixed |= differBeyondRounding(*number, std::get<float>(other));
    } else if (const auto* vector = std::get_if<glm::vec3>(&value)) {
        const auto& otherVector = std::get<glm::vec3>(other);
        for (int axis = 0; axis < 3; ++axis)
            mixedAxes[axis] |= (*vector)[axis] != otherVector[axis];
        mixedStrength |= differBeyondRounding(maxComponent(*vector), maxComponent(otherVector));
        mixed = true;
    } else {
        mixed = true;
    }
}

std::optional<float> DisplayValue::commonNumber() const
{
    const auto* number = std::get_if<float>(&value);
    return number && !mixed ? std::optional(*number) : std::nullopt;
}

QString formatValue(const PropertyInfo& property, const DisplayValue& shown)
{
    if (shown.mixed)
        return DisplayText::tr("Mixed");
    if (const std::optional<float> number = shown.commonNumber())
        return (shown.approximate ? "≈ " : "") + textWithUnit(property, *number);
    if (const auto* vector = std::get_if<glm::vec3>(&shown.value))
        return QString("%1, %2, %3")
            .arg(shortNumberText(vector->x), shortNumberText(vector->y), textWithUnit(property, vector->z));
    const auto* text = std::get_if<QString>(&shown.value);
    if (!text)
        return shown.noneText.isEmpty() ? DisplayText::tr("None") : shown.noneText;
    if (text->isEmpty())
        return shown.noneText;
    const std::vector<Choice>& choices = shown.choices.empty() ? property.choices : shown.choices;
    const auto choice = std::ranges::find(choices, *text, &Choice::key);
    return choice == choices.end() ? *text : choice->label;
}

DisplayValue annotated(DisplayValue shown, const DerivedProperty& derived, const Light& light)
{
    shown.noneText = derived.noneText;
    shown.approximate = !shown.mixed && derived.isApproximate && derived.isApproximate(light);
    return shown;
}

} // namespace chiaro
