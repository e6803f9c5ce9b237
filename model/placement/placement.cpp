#include "model/placement/placement.h"

#include "model/lights/light_units.h"
#include "model/placement/intent.h"

#include <QRectF>

#include <glm/gtc/constants.hpp>

#include <algorithm>

namespace chiaro {
namespace {

constexpr glm::vec3 worldUp(0, 1, 0);

/// The brightness, after exposure, that a new light gives a white surface that faces it. It leaves room for other
/// lights.
constexpr float newLightBrightness = 0.7f;
constexpr float newEnvironmentBrightness = 0.5f;

/// These two are multiples of a new light's distance from the surface that it lights.
constexpr float rangePerDistance = 6;
constexpr float softboxSidePerDistance = 0.7f;

float tidyIntensity(float intensity)
{
    return roundedToTwoDigits(std::min(intensity, 1e9f));
}

float tidyLength(float metres)
{
    return roundedToTwoDigits(std::clamp(metres, 1e-4f, 1e5f));
}

/// Samples the surfaces in view, from the middle of the picture outwards. If there are none, it returns a horizontal
/// one at the camera's target.
std::vector<Hit> surfacesInView(const RayScene& rays, const Projector& view)
{
    constexpr int samples = 96;
    std::vector<Hit> hits;
    for (int sample = 0; sample < samples; ++sample) {
        // Seen from above, the upper half of a Fibonacci sphere is a spiral that fills a disc.
        const glm::vec3 spiral = sample == 0 ? glm::vec3(0) : 0.42f * fibonacciDirection(sample, 2 * samples);
        const QPointF offset(spiral.x * view.size().width(), spiral.z * view.size().height());
        if (const auto hit = rays.firstSeen(view.rayAt(view.center() + offset)); hit && hit->distance > 0)
            hits.push_back(*hit);
    }
    if (hits.empty())
        hits.push_back({.position = view.camera().target, .normal = worldUp});
    return hits;
}

/// The length in metres that the picture's shorter side covers at the depth of `point`.
float viewSpan(const Projector& view, const glm::vec3& point)
{
    return view.metresPerPixel(point) * float(std::min(view.size().width(), view.size().height()));
}

Ray rayOffSurface(const Hit& surface, const glm::vec3& direction, const Projector& view)
{
    return {surface.position + 0.002f * viewSpan(view, surface.position) * surface.normal, direction};
}

/// The direction towards a typical key light, which stands above and to the left of the viewer.
glm::vec3 keyDirection(const Hit& surface, const Projector& view)
{
    return glm::normalize(surface.normal + 0.6f * worldUp + view.basis() * glm::vec3(-0.5f, 0, 0.3f));
}

/// This rises from 0 at a light's position to 1 at `enough` metres from every light.
float clearanceFromLights(const std::vector<Light>& lights, const glm::vec3& point, float enough)
{
    float nearest = enough;
    for (const Light& light : lights)
        if (hasPosition(light))
            nearest = std::min(nearest, glm::distance(light.position, point));
    return nearest / enough;
}

/// The share of its ideal size that an area light has room for, at `distance` along `toLight` and facing back.
float roomForSoftbox(const Ray& toLight, float distance, const RayScene& rays)
{
    Light softbox;
    softbox.type = LightType::Area;
    softbox.position = toLight.at(distance);
    softbox.direction = -toLight.direction;
    softbox.width = softbox.height = softboxSidePerDistance * distance;
    return roomForShape(softbox, rays);
}

/// Chooses a position for a new light. `lift` is its preferred distance from the surface, as a fraction of viewSpan().
glm::vec3 standingPoint(const Light& light, const Hit& surface, float lift, const Scene& scene, const RayScene& rays,
                        const Projector& view)
{
    constexpr int candidates = 128;
    const float wanted = lift * viewSpan(view, surface.position);
    const glm::vec3 key = keyDirection(surface, view);
    const QRectF picture = QRectF(QPointF(), view.size()).adjusted(16, 16, -16, -16);

    // The line of sight is known to be clear, so a point on it is a safe fallback.
    glm::vec3 best = glm::mix(surface.position, view.camera().position, 0.3f);
    float bestScore = 0;
    for (int candidate = 0; candidate < candidates; ++candidate) {
        const Ray ray = rayOffSurface(surface, fibonacciDirection(candidate, candidates), view);
        if (glm::dot(ray.direction, surface.normal) < 0.3f)
            continue;
        const auto obstacle = rays.firstHit(ray, wanted / 0.7f);
        const float distance = obstacle ? 0.7f * obstacle->distance : wanted;
        const glm::vec3 point = ray.at(distance);
        const auto pixel = view.pixelOf(point);
        const bool shows = pixel && picture.contains(*pixel) && !rays.isBlocked(view.camera().position, point);
        const float score = (2 + glm::dot(ray.direction, key)) * (distance / wanted) * (shows ? 1 : 0.2f) *
                            clearanceFromLights(scene.lights, point, 0.5f * wanted) *
                            (hasSurface(light) ? roomForSoftbox(ray, distance, rays) : 1);
        if (score > bestScore) {
            bestScore = score;
            best = point;
        }
    }
    return best;
}

/// Chooses the direction in which a sun reaches most of the surfaces in view, through a window if need be.
glm::vec3 sunDirection(const std::vector<Hit>& surfaces, const Scene& scene, const RayScene& rays,
                       const Projector& view)
{
    constexpr int candidates = 192;
    const glm::vec3 key = keyDirection({.normal = worldUp * 0.2f}, view);
    glm::vec3 best = key;
    float bestScore = 0;
    // The first 40% of a Fibonacci sphere lies more than 11 degrees above the horizon.
    for (int candidate = 0; candidate < candidates * 2 / 5; ++candidate) {
        const glm::vec3 toSun = fibonacciDirection(candidate, candidates);
        const auto lit = std::ranges::count_if(surfaces, [&](const Hit& surface) {
            return glm::dot(toSun, surface.normal) > 0.1f &&
                   rays.transmittance({rayOffSurface(surface, toSun, view)}) != glm::vec3(0);
        });
        const bool taken = std::ranges::any_of(scene.lights, [&](const Light& light) {
            return isSun(light) && glm::dot(glm::normalize(light.direction), -toSun) > 0.98f;
        });
        const float score = (0.1f + float(lit)) * (2 + glm::dot(toSun, key)) * (taken ? 1e-4f : 1);
        if (score > bestScore) {
            bestScore = score;
            best = toSun;
        }
    }
    return -best;
}

/// How far a light is from what it lights, as well as can be told without tracing rays.
float likelyDistance(const Light& light, const Scene& scene)
{
    if (light.range)
        return *light.range / rangePerDistance;
    const Bounds bounds = worldBounds(scene);
    if (bounds.isEmpty())
        return 2;
    return std::max({glm::distance(light.position, bounds.center()), 0.25f * bounds.radius(), 1e-3f});
}

/// Gives a softbox the falloff of a real one, and the intensity that gives `brightness` at `distance` straight ahead.
void suitSoftbox(Light& light, float distance, float brightness)
{
    light.constant = light.linear = 0;
    light.quadratic = 1;
    light.range.reset();
    // This is exact for a disc of the same area.
    const float spread = distance * distance + light.width * light.height / glm::pi<float>();
    light.intensity = tidyIntensity(brightness * spread);
}

/// An environment lights every side at once, so it starts dimmer than a lamp.
void suitEnvironment(Light& light, const Look& look)
{
    if (!light.image.isSet())
        light.image.path = studioPath;
    light.intensity = tidyIntensity(newEnvironmentBrightness * std::exp2(-look.exposure));
}

} // namespace

float roundedToTwoDigits(float value)
{
    return QString::number(value, 'g', 2).toFloat();
}

void suitBrightness(Light& light, float distance, float brightness)
{
    // The constant term keeps the light from burning out the surfaces that it is dragged past.
    light.constant = 1;
    light.linear = 0;
    light.quadratic = roundedToTwoDigits(std::min(2 / (distance * distance), 1e6f));
    light.range = roundedToTwoDigits(std::clamp(rangePerDistance * distance, 1e-3f, 1e6f));
    light.intensity = tidyIntensity(brightness / falloff(light, distance));
}

Light placeLight(LightType type, const Scene& scene, const RayScene& rays, const Projector& view,
                 std::optional<QPointF> pixel)
{
    std::vector<Hit> surfaces = surfacesInView(rays, view);
    const auto pointed = pixel ? rays.firstSeen(view.rayAt(*pixel)) : std::nullopt;
    const bool isPointed = pointed && pointed->distance > 0;
    // Repeat the chosen point until it outweighs the others, so that a sun also reaches it if it can.
    if (isPointed)
        surfaces.insert(surfaces.begin(), surfaces.size(), *pointed);
    const Hit& surface = surfaces.front();

    // Every type gets a position, a direction and a falloff, so that changing its type later gives a good light too.
    Light light;
    light.type = type;
    light.position = standingPoint(light, surface, isPointed ? 0.18f : 0.35f, scene, rays, view);
    const float distance = glm::distance(light.position, surface.position);
    light.direction =
        isSun(light) ? sunDirection(surfaces, scene, rays, view) : (surface.position - light.position) / distance;
    light.innerAngle = 25;
    light.outerAngle = 40;
    const float brightness = newLightBrightness * std::exp2(-scene.look.exposure);
    suitBrightness(light, distance, brightness);
    if (hasSurface(light)) {
        const float room = roomForSoftbox({surface.position, -light.direction}, distance, rays);
        light.width = light.height = tidyLength(room * softboxSidePerDistance * distance);
        suitSoftbox(light, distance, brightness);
    }
    if (isEnvironment(light))
        suitEnvironment(light, scene.look);
    return light;
}

void changeType(Light& light, LightType type, const Scene& scene)
{
    const Light before = light;
    light.type = type;
    if (isEnvironment(light) && !isEnvironment(before)) {
        suitEnvironment(light, scene.look);
        return;
    }
    const bool needsSize =
        hasSurface(light) && !hasSurface(before) && light.width == Light().width && light.height == Light().height;
    const bool changesUnit = hasPosition(light) != hasPosition(before);
    if (!needsSize && !changesUnit)
        return;
    const float distance = likelyDistance(light, scene);
    if (needsSize)
        light.width = light.height = tidyLength(softboxSidePerDistance * distance);
    if (changesUnit)
        light.intensity = tidyIntensity(before.intensity * falloff(before, distance) / falloff(light, distance));
}

Object placeObject(Shape shape, const RayScene& rays, const Projector& view)
{
    const std::vector<Hit> surfaces = surfacesInView(rays, view);
    const auto floor = std::ranges::find_if(surfaces, [](const Hit& hit) { return hit.normal.y > 0.9f; });
    const Hit& surface = floor != surfaces.end() ? *floor : surfaces.front();

    const bool isPlane = shape == Shape::Plane;
    const float size = roundedToTwoDigits(std::min((isPlane ? 0.6f : 0.2f) * viewSpan(view, surface.position), 1e5f));
    // A plane floats a little, or it would flicker against the floor.
    const glm::vec3 reach = size * glm::vec3(0.5f, isPlane ? 0.005f : 0.5f, 0.5f);
    const float standOff = shape == Shape::Sphere ? size / 2 : glm::dot(reach, glm::abs(surface.normal));

    Object object;
    object.shape = shape;
    object.scale = glm::vec3(size);
    object.position = surface.position + standOff * surface.normal;
    return object;
}

} // namespace chiaro
