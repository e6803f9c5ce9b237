#include "model/io/gltf/punctual_light.h"

#include "model/base/color_measures.h"
#include "model/base/r2_sequence.h"
#include "model/lights/emitter.h"
#include "model/lights/resolved_light.h"
#include "model/lights/solid_angle.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <array>
#include <numbers>

namespace chiaro {
namespace {

/// The same light with the given type, and without all that glTF lacks.
Light asPlain(Light light, LightType type)
{
    const Light defaults;
    light.type = type;
    light.radius = light.angularDiameter = light.roll = 0;
    light.profile = defaults.profile;
    light.gobo = defaults.gobo;
    light.only = light.except = {};
    return light;
}

void setSquaredCone(Light& light, float inner, float outer)
{
    light.type = LightType::Spot;
    light.edge = ConeEdge::Squared;
    light.innerAngle = inner;
    light.outerAngle = outer;
}

/// A light's mean brightness at one angle from its axis.
struct Zone {
    float degrees = 0;
    float cosine = 0;
    float solidAngle = 0;
    float brightness = 0;
};
using Zones = std::array<Zone, 180>;

/// A spot's zones fill only its cone, so that a narrow one is resolved as finely.
Zones zonesOf(const Light& light, const LightImage& profile)
{
    const float step = (hasCone(light) ? light.outerAngle : 180) / float(Zones().size());
    const LightShape cone = shapeOf(asPlain(light, LightType::Spot));
    const bool isFlat = hasSurface(light) && light.shape != AreaShape::Tube;
    Zones zones;
    float degrees = step / 2;
    for (Zone& zone : zones) {
        zone = {degrees, std::cos(glm::radians(degrees)), std::sin(glm::radians(degrees))};
        const auto row = std::size_t(degrees / 180 * float(profile.height));
        const int stride = std::max(1, profile.width / 24);
        for (int x = 0; x < profile.width; x += stride)
            zone.brightness += profile.texels[row * profile.width + x].r;
        zone.brightness *= hasCone(light) ? glsl::cone(cone, zone.cosine) : isFlat ? std::max(zone.cosine, 0.0f) : 1;
        degrees += step;
    }
    return zones;
}

/// The squared error, over the sphere, of a beam that is scaled to send out as much light as the zones do.
template <typename BeamAt>
double beamError(const Zones& zones, const BeamAt& beamAt)
{
    double wanted = 0;
    double given = 0;
    double product = 0;
    double square = 0;
    for (const Zone& zone : zones) {
        const double beam = beamAt(zone.cosine);
        wanted += zone.solidAngle * zone.brightness;
        given += zone.solidAngle * beam;
        product += zone.solidAngle * beam * zone.brightness;
        square += zone.solidAngle * beam * beam;
    }
    // The zones' own square is left out, since it is the same for every beam.
    const double gain = given > 0 ? wanted / given : 0;
    return gain * gain * square - 2 * gain * product;
}

/// Tries a point, and cones along the direction and against it, as an uplight needs.
Light withNearestCone(const Light& light, const LightImage& profile)
{
    const Zones zones = zonesOf(light, profile);
    Light best = asPlain(light, hasCone(light) ? LightType::Spot : LightType::Point);
    double leastError = hasCone(light) ? 0 : beamError(zones, [](float) { return 1.0f; });
    const float halfZone = zones.front().degrees;
    for (const float side : {1.0f, -1.0f}) {
        for (std::size_t edge = 0; edge < zones.size() && zones[edge].degrees < 90; edge += 1 + edge / 20) {
            const float outer = std::min(zones[edge].degrees + halfZone, 90.0f);
            for (const float core : {0.0f, 0.3f, 0.5f, 0.65f, 0.8f, 0.95f}) {
                const glm::vec2 cosines = glm::cos(glm::radians(glm::vec2(core * outer, outer)));
                const double error = beamError(zones, [&](float cosine) {
                    const float fade =
                        std::clamp((side * cosine - cosines.y) / std::max(cosines.x - cosines.y, 1e-9f), 0.0f, 1.0f);
                    return fade * fade;
                });
                if (error < leastError) {
                    leastError = error;
                    setSquaredCone(best, core * outer, outer);
                    best.direction = side * light.direction;
                }
            }
        }
    }
    return best;
}

Light withNearestBeam(const Light& light)
{
    if (hasProfile(light) && light.profile.loaded)
        return withNearestCone(light, static_cast<const Profile&>(*light.profile.loaded).image);
    Light plain = asPlain(light, hasCone(light) ? LightType::Spot : LightType::Point);
    // With this inner angle, glTF's cone has both the lumens of a flat surface and its candela straight ahead.
    if (hasSurface(light) && light.shape != AreaShape::Tube)
        setSquaredCone(plain, glm::degrees(std::acos(0.75f)), 90);
    return plain;
}

/// The mean colour of the part that lies within the cone, at a luminance of 1.
glm::vec3 tintOfGobo(const LightImage& gobo)
{
    glm::vec3 sum(0);
    for (int i = 0; i < 1024; ++i)
        if (const glm::vec2 at = r2Point(i); glm::distance(at, glm::vec2(0.5f)) < 0.5f)
            sum += gobo.texels[std::size_t(at.y * float(gobo.height)) * gobo.width +
                               std::size_t(at.x * float(gobo.width))];
    return luminanceOf(sum) > 0 ? sum / luminanceOf(sum) : glm::vec3(1);
}

Light nearestLamp(const Light& light)
{
    Light plain = withNearestBeam(light);
    const bool projects = hasGobo(light) && light.gobo.loaded;
    if (projects)
        plain.color *= tintOfGobo(static_cast<const Gobo&>(*light.gobo.loaded).image);
    if ((projects || hasProfile(light) || hasSurface(light)) && solidAngle(plain) > 0)
        plain.intensity *= solidAngle(light) / solidAngle(plain);
    return plain;
}

/// Calls visit(direction, value times solid angle) for each texel of an equirectangular picture.
template <typename Visit>
void forEachPatch(const LightImage& panorama, const Visit& visit)
{
    constexpr double pi = std::numbers::pi;
    // A small picture is visited in finer steps than its texels.
    const int width = panorama.width * std::max(1, 128 / panorama.width);
    const int height = panorama.height * std::max(1, 64 / panorama.height);
    std::vector<glm::dvec2> headings;
    headings.reserve(width);
    for (int x = 0; x < width; ++x)
        headings.emplace_back(-std::sin(2 * pi * (x + 0.5) / width), std::cos(2 * pi * (x + 0.5) / width));
    for (int y = 0; y < height; ++y) {
        const double level = std::sin(pi * (y + 0.5) / height);
        const double up = std::cos(pi * (y + 0.5) / height);
        const glm::vec3* row = &panorama.texels[std::size_t(y / (height / panorama.height)) * panorama.width];
        for (int x = 0; x < width; ++x)
            visit(glm::dvec3(level * headings[x].x, up, level * headings[x].y),
                  glm::dvec3(row[x / (width / panorama.width)]) * (2 * pi * pi * level / width / height));
    }
}

/// The sun stands where the light of the upper half comes from on average, since the ground mostly hides the rest.
Light sunForEnvironment(const Light& light, const LightImage& panorama)
{
    glm::dvec3 toSun(0, 1e-30, 0);
    forEachPatch(panorama, [&](const glm::dvec3& direction, const glm::dvec3& value) {
        toSun += direction.y > 0 ? direction * double(luminanceOf(value)) : glm::dvec3(0);
    });
    toSun = glm::normalize(toSun);
    glm::dvec3 lux(0);
    forEachPatch(panorama, [&](const glm::dvec3& direction, const glm::dvec3& value) {
        lux += value * std::max(0.0, glm::dot(direction, toSun)) / std::numbers::pi;
    });
    Light sun = asPlain(light, LightType::Directional);
    sun.direction = axesOf(light) * glm::vec3(-toSun);
    sun.intensity *= maxComponent(lux);
    if (maxComponent(lux) > 0)
        sun.color *= glm::vec3(lux) / maxComponent(lux);
    return sun;
}

} // namespace

Light nearestPunctualLight(const Light& light, const Scene& scene)
{
    switch (light.type) {
    case LightType::Directional:
        break;
    case LightType::Point:
    case LightType::Spot:
    case LightType::Area:
        return nearestLamp(light);
    case LightType::Environment:
        return sunForEnvironment(light, EmitterResolver(scene).emitterOf(light)->environment->image);
    }
    return asPlain(light, light.type);
}

} // namespace chiaro
