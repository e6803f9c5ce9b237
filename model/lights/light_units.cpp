#include "model/lights/light_units.h"

#include "model/shading/shared_shading.h"

#include <algorithm>
#include <cmath>

namespace chiaro {
namespace {

/// The positive x at which linear x + quadratic x² = sum, in a form that holds when either term is 0.
double solveTerms(double linear, double quadratic, double sum)
{
    return 2 * sum / (linear + std::sqrt(linear * linear + 4 * quadratic * sum));
}

/// The falloff is half its peak at `distance` when its linear and quadratic terms add up to this.
double termsAtHalf(const Light& light, double distance)
{
    const double reach = light.range ? distance / *light.range : 0;
    return light.constant * (1 - 2 * reach * reach * reach * reach);
}

} // namespace

float falloff(const Light& light, float distance)
{
    if (!hasPosition(light))
        return 1;
    return glsl::falloff({light.constant, light.linear, light.quadratic}, light.range ? 1 / *light.range : 0, distance);
}

bool isInverseSquare(const Light& light)
{
    return light.constant == 0 && light.linear == 0;
}

float candelaPerIntensity(const Light& light)
{
    return 1 / (light.constant + light.linear + light.quadratic);
}

std::optional<float> halfDistance(const Light& light)
{
    const bool fades = light.linear > 0 || light.quadratic > 0;
    if (light.constant == 0 || (!fades && !light.range))
        return std::nullopt;
    const double unranged = fades ? solveTerms(light.linear, light.quadratic, light.constant) : *light.range;
    if (!light.range)
        return float(unranged);
    double low = 0;
    double high = std::min(unranged, double(*light.range));
    for (int step = 0; step < 28; ++step) {
        const double middle = (low + high) / 2;
        (middle * (light.linear + middle * light.quadratic) < termsAtHalf(light, middle) ? low : high) = middle;
    }
    return float(high);
}

void setHalfDistance(Light& light, float distance)
{
    // A range alone halves the light at 0.84 of its length.
    constexpr float furthestShareOfRange = 0.8f;
    if (light.range)
        light.range = std::max(*light.range, distance / furthestShareOfRange);
    if (light.constant == 0)
        light.constant = 1;
    if (light.linear == 0 && light.quadratic == 0)
        light.quadratic = 1;
    const double stretch = solveTerms(light.linear, light.quadratic, termsAtHalf(light, distance)) / distance;
    light.linear = float(light.linear * stretch);
    light.quadratic = float(light.quadratic * stretch * stretch);
}

} // namespace chiaro
