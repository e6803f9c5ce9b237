#include "model/lights/black_body.h"

#include <glm/glm.hpp>

#include <algorithm>

namespace chiaro {
namespace {

// Distances in the CIE 1960 (u, v) plane. sRGB's white lies 0.003 from the curve.
constexpr double onTheCurve = 0.0005;
constexpr double nearTheCurve = 0.02;

const glm::dmat3 xyzFromSrgb(0.4124, 0.2126, 0.0193, 0.3576, 0.7152, 0.1192, 0.1805, 0.0722, 0.9505);
const glm::dmat3 srgbFromXyz = glm::inverse(xyzFromSrgb);

glm::dvec2 uvOfColor(const glm::dvec3& color)
{
    const glm::dvec3 xyz = xyzFromSrgb * color;
    return glm::dvec2(4 * xyz.x, 6 * xyz.y) / (xyz.x + 15 * xyz.y + 3 * xyz.z);
}

/// Krystek's 1985 fit to the Planckian locus, which is good to 1e-4 in u and v from 1,000 to 15,000 K.
glm::dvec3 planckianColor(double t)
{
    const double u =
        (0.860117757 + t * (1.54118254e-4 + t * 1.28641212e-7)) / (1 + t * (8.42420235e-4 + t * 7.08145163e-7));
    const double v =
        (0.317398726 + t * (4.22806245e-5 + t * 4.20481691e-8)) / (1 + t * (-2.89741816e-5 + t * 1.61456053e-7));
    return glm::max(srgbFromXyz * glm::dvec3(3 * u, 2 * v, 4 - u - 10 * v), 0.0);
}

} // namespace

glm::vec3 blackBodyColor(float kelvin)
{
    const glm::dvec3 color = planckianColor(std::clamp(kelvin, minKelvin, maxKelvin));
    return color / std::max({color.r, color.g, color.b});
}

std::optional<Temperature> temperatureOf(const glm::vec3& color)
{
    if (color == glm::vec3(0))
        return std::nullopt;
    const glm::dvec2 uv = uvOfColor(color);
    const auto distanceAt = [&](int kelvin) { return glm::distance(uv, uvOfColor(planckianColor(kelvin))); };
    // Near the curve the distance has one minimum, so the slope tells which half holds it.
    int low = int(minKelvin);
    int high = int(maxKelvin);
    while (low < high) {
        const int middle = (low + high) / 2;
        if (distanceAt(middle + 1) < distanceAt(middle))
            low = middle + 1;
        else
            high = middle;
    }
    const double distance = distanceAt(low);
    if (distance > nearTheCurve)
        return std::nullopt;
    return Temperature{float(low), distance < onTheCurve};
}

} // namespace chiaro
