#include "app/ui/form/number_scale.h"

#include <algorithm>
#include <cmath>

namespace chiaro {
namespace {

/// Rounds `number` to the decimal place of the third significant digit of `magnitude`.
double roundedFor(double number, double magnitude)
{
    const double step = std::pow(10, std::floor(std::log10(magnitude)) - 2);
    return std::round(number / step) * step;
}

} // namespace

float sliderPosition(const PropertyInfo& property, float number)
{
    const auto [min, max] = property.slider;
    if (property.curve == SliderCurve::Linear)
        return (number - min) / (max - min);
    return number > 0 ? std::log(number / min) / std::log(max / min) : 0;
}

float scrubbed(const PropertyInfo& property, float start, float travel)
{
    const auto [min, max] = property.slider;
    double number = 0;
    if (property.curve == SliderCurve::Linear) {
        number = roundedFor(start + double(travel) * (max - min), (max - min) / 2);
    } else {
        const double from = start > property.limits.min ? start : min;
        number = std::min(from * std::pow(double(max) / min, travel), double(property.limits.max));
        const double least = from < min ? from / 100 : min;
        number = number < least ? property.limits.min : roundedFor(number, number);
    }
    return std::clamp(float(property.isWhole ? std::round(number) : number), property.limits.min, property.limits.max);
}

float relativeStep(const PropertyInfo& property, float travel)
{
    const auto [min, max] = property.slider;
    if (property.curve == SliderCurve::Linear)
        return float(roundedFor(double(travel) * (max - min), (max - min) / 2));
    const double factor = std::clamp(std::pow(double(max) / min, travel), 1e-9, 1e9);
    return float(roundedFor(factor, factor));
}

float defaultNumber(const PropertyInfo& property)
{
    return scrubbed(property, property.slider.min, 2.0f / 3);
}

QString shortNumberText(float number)
{
    const float size = std::abs(number);
    if (size >= 1000 && size < 1e6f)
        return QString::number(number, 'f', 0);
    return QString::number(number + 0.0f, 'g', size < 10 ? 3 : 4);
}

QString textWithUnit(const PropertyInfo& property, float number)
{
    const bool spaced = !property.unit.isEmpty() && property.unit != "°" && property.unit != "×";
    return shortNumberText(number) + (spaced ? " " : "") + property.unit;
}

} // namespace chiaro
