#include "model/environment/daylight_sky.h"

#include "model/base/color_measures.h"
#include "model/environment/painted_panorama.h"

#include <glm/glm.hpp>

// Sunlight that air and haze scatter once has a closed form in a flat, even layer. The air mass of a round earth
// stands in for the layer's secant, and an even bluish term for the light that is scattered more often.
namespace chiaro {
namespace {

constexpr int skyWidth = 256;

// Optical depths straight up, for red, green and blue.
constexpr glm::vec3 airDepth(0.050f, 0.105f, 0.245f);
constexpr glm::vec3 hazeDepth(0.030f, 0.034f, 0.040f);
constexpr glm::vec3 ozoneDepth(0.030f, 0.028f, 0.002f);
constexpr glm::vec3 groundAlbedo(0.17f, 0.15f, 0.12f);

/// The air along a ray, over that straight up, by Kasten and Young's formula of 1989.
float airMass(float elevation)
{
    return 1 / (std::sin(elevation) + 0.50572f * std::pow(glm::degrees(elevation) + 6.07995f, -1.6364f));
}

/// The same for the ozone layer, which is 22 km up. It is what keeps the zenith blue at sunset.
float ozoneMass(float elevation)
{
    const float level = 0.99656f * std::cos(elevation);
    return 1 / std::sqrt(1 - level * level);
}

/// Both phase functions have a mean of 1.
float rayleighPhase(float cosine)
{
    return 0.75f * (1 + cosine * cosine);
}

float henyeyGreensteinPhase(float cosine)
{
    constexpr float forward = 0.66f;
    const float base = 1 + forward * forward - 2 * forward * cosine;
    return (1 - forward * forward) / (base * std::sqrt(base));
}

/// The integral, down through the layer, of the sunlight that gets so far times the part of it that reaches the eye.
glm::vec3 scatteredOnce(float viewMass, float sunMass)
{
    const glm::vec3 depth = airDepth + hazeDepth;
    const float difference = std::max(std::abs(viewMass - sunMass), 1e-2f);
    return viewMass * glm::exp(-depth * std::min(viewMass, sunMass)) * (1.0f - glm::exp(-depth * difference)) /
           (depth * difference);
}

/// For sunlight of the value `scale` above the air.
LightImage skyUnder(const glm::vec3& toSun, float scale)
{
    const float trueElevation = std::asin(std::clamp(toSun.y, -1.0f, 1.0f));
    const float sunElevation = std::max(trueElevation, 0.0f);
    // After sunset the sky loses a stop for each degree that the sun sinks.
    const float twilight = std::exp2(glm::degrees(trueElevation - sunElevation));
    const glm::vec3 sunlight = scale * twilight * glm::exp(-ozoneDepth * ozoneMass(sunElevation));
    // What a low sun lights is high, thin air, so its rays have come through less than those that reach the ground.
    const float sunMass = airMass(sunElevation + glm::radians(2.5f));
    // Haze lies low, so it takes the reddened colour of the sun as seen from the ground.
    const glm::vec3 reddened = glm::exp(-(airDepth - airDepth.r) * airMass(sunElevation + glm::radians(1.0f)));
    const glm::vec3 hazeTint = reddened / luminanceOf(reddened);
    const glm::vec3 skylight = sunlight * glm::vec3(0.42f, 0.58f, 0.85f) * (0.06f + 0.75f * std::sin(sunElevation));
    const glm::vec3 direct = sunlight * glm::exp(-(airDepth + hazeDepth) * airMass(sunElevation));
    const glm::vec3 ground = groundAlbedo * (std::sin(sunElevation) * direct + 0.8f * luminanceOf(skylight));

    return paintedPanorama(skyWidth, [&](float elevation) {
        const float viewMass = airMass(std::max(elevation, 0.0f) + glm::radians(1.5f));
        // Distant ground fades into the haze of the horizon.
        const float skyShare = std::exp(std::min(elevation, 0.0f) / glm::radians(1.5f));
        const glm::vec3 once = skyShare * sunlight * scatteredOnce(viewMass, sunMass);
        const glm::vec3 often = skylight * (1.0f - glm::exp(-(airDepth + hazeDepth) * viewMass));
        const glm::vec3 even = glm::mix(ground, often, skyShare);
        const glm::vec3 air = once * airDepth * glm::mix(glm::vec3(1), hazeTint, 0.45f * (1 - std::exp(-viewMass / 6)));
        const glm::vec3 haze = once * hazeDepth * hazeTint;
        return [even, air, haze, &toSun](const glm::vec3& direction) {
            const float cosine = glm::dot(direction, toSun);
            return even + air * rayleighPhase(cosine) + haze * henyeyGreensteinPhase(cosine);
        };
    });
}

} // namespace

LightImage daylightSky(const glm::vec3& toSun)
{
    static const float scale = [] {
        const float high = glm::radians(60.0f);
        const auto onFloor = [](float elevation) { return std::max(std::sin(elevation), 0.0f); };
        return 1 / luminanceOf(weightedMeanOf(skyUnder({0, std::sin(high), std::cos(high)}, 1), onFloor));
    }();
    return skyUnder(glm::normalize(glm::dvec3(toSun)), scale);
}

} // namespace chiaro
