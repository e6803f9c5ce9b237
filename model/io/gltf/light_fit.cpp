#include "model/io/gltf/light_fit.h"

#include "model/base/color_measures.h"
#include "model/base/in_parallel.h"
#include "model/base/r2_sequence.h"
#include "model/io/gltf/punctual_light.h"
#include "model/lights/light_mix.h"
#include "model/lights/light_units.h"
#include "model/lights/resolved_light.h"
#include "model/rays/projector.h"
#include "model/rays/ray_scene.h"
#include "model/scene/property.h"

#include <glm/glm.hpp>

#include <numbers>

namespace chiaro {
namespace {

// Surfaces that no camera sees still count a little, because an engine may show the scene from anywhere.
constexpr float unseenWeight = 0.1f;
// glTF requires the inner angle to be below the outer one. This gap survives rounding to float in a reader.
constexpr float minPenumbraDegrees = 0.05f;

struct WeightedHit {
    glm::vec3 position;
    glm::vec3 normal;
    float weight;
};

std::vector<WeightedHit> surfacesInView(const Scene& scene, const RayScene& rays, int count)
{
    const QSizeF size(16, 9);
    std::vector<Camera> cameras = scene.cameras;
    if (cameras.empty())
        cameras.push_back(defaultCamera(scene, float(size.width() / size.height())));
    std::vector<WeightedHit> hits;
    for (int i = 0; i < count; ++i) {
        const Projector projector(cameras[i % cameras.size()], size);
        const glm::vec2 at = r2Point(i / int(cameras.size()));
        const auto hit = rays.firstHit(projector.rayAt({at.x * size.width(), at.y * size.height()}));
        if (hit && !rays.instanceOf(*hit).material->isUnlit)
            hits.push_back({hit->position, hit->normal, 1 / float(count)});
    }
    return hits;
}

/// Whether light passes through a part, as it does through glass and through a shade that casts no shadows.
bool passesLight(const RayScene& rays, const PartInstance& instance)
{
    const Object& object = rays.objects()[instance.object];
    const ModelMaterial& material = *instance.material;
    return !overrideOf(object, modelOf(object).parts[instance.part]).castsShadows || material.isUnlit ||
           material.transmission > 0 || (material.alphaMode == AlphaMode::Blend && material.opacity < 1);
}

/// The first surface that stops the light along a ray from it. A light without shadows also shines through its own
/// housing, which is taken to be any part that lies wholly near it.
std::optional<Hit> firstStop(const RayScene& rays, const Ray& fromLight, float reach, bool shadows)
{
    constexpr int maxLayers = 16;
    constexpr float housingMetres = 1;
    Ray ray = fromLight;
    for (int layer = 0; layer < maxLayers; ++layer) {
        const std::optional<Hit> hit = rays.firstHit(ray, reach);
        if (!hit)
            break;
        const PartInstance& instance = rays.instanceOf(*hit);
        const bool isHousing =
            !shadows &&
            instance.mesh->bounds.transformed(instance.toWorld).farthestFrom(fromLight.origin) < housingMetres;
        if (!isHousing && !passesLight(rays, instance))
            return hit;
        ray.origin = hit->justBehind();
        reach = std::max(0.0f, reach - hit->distance);
    }
    return std::nullopt;
}

std::vector<WeightedHit> surfacesAround(const Light& light, const RayScene& rays, bool shadows, int count)
{
    const bool isSpot = hasCone(light);
    const float cosWidest = isSpot ? std::cos(glm::radians(light.outerAngle)) : -1;
    const glm::mat3 basis = isSpot ? lookBasis(light.direction) : glm::mat3(1);
    std::vector<WeightedHit> hits;
    for (int i = 0; i < count; ++i) {
        const glm::vec2 at = r2Point(i);
        const float along = glm::mix(1.0f, cosWidest, at.x);
        const float turn = 2 * std::numbers::pi_v<float> * at.y;
        const glm::vec2 across = std::sqrt(1 - along * along) * glm::vec2(std::cos(turn), std::sin(turn));
        const Ray ray{light.position, basis * glm::vec3(across, -along)};
        if (const auto hit = firstStop(rays, ray, std::numeric_limits<float>::infinity(), shadows))
            hits.push_back({hit->position, hit->normal, unseenWeight * (1 - cosWidest) / 2 / float(count)});
    }
    return hits;
}

/// One surface point that the light reaches. A level is the square root of irradiance, which roughly matches
/// perception.
struct FitSample {
    float distance;
    float weight;
    float level; ///< The level under the original light.
    /// The glTF light's cone factor times n.l, which depends on neither intensity nor range.
    float angularFactor;
};

std::vector<FitSample> fitSamples(const Light& light, const RayScene& rays, const std::vector<WeightedHit>& inView,
                                  bool shadows, int count)
{
    std::vector<FitSample> samples;
    const LightShape shape = shapeOf(light);
    LightShape gltfShape = shape;
    gltfShape.squaredEdge = 1;
    const auto add = [&](const WeightedHit& hit, bool mayBeBlocked) {
        const float distance = glm::distance(hit.position, light.position);
        const glm::vec3 travel = (hit.position - light.position) / distance;
        const float facing = -glm::dot(travel, hit.normal);
        const float cosFromAxis = glm::dot(travel, shape.direction);
        const float cone = glsl::cone(shape, cosFromAxis);
        constexpr float beyondRange = 1.5f;
        if (!(facing > 0 && cone > 0) || (light.range && distance > beyondRange * *light.range) ||
            (mayBeBlocked && firstStop(rays, {light.position, travel}, 0.999f * distance, shadows)))
            return;
        samples.push_back({distance, hit.weight, std::sqrt(falloff(light, distance) * cone * facing),
                           glsl::cone(gltfShape, cosFromAxis) * facing});
    };
    for (const WeightedHit& hit : inView)
        add(hit, shadows);
    for (const WeightedHit& hit : surfacesAround(light, rays, shadows, count))
        add(hit, false);
    return samples;
}

/// The distance at which to match a light that reaches no surface: about where it has lost half its strength, but
/// within its range.
float typicalDistance(const Light& light)
{
    float distance = 0.25f;
    while (distance < 8 && falloff(light, 2 * distance) > falloff(light, 0.25f) / 2)
        distance *= 2;
    return std::min(distance, light.range.value_or(2 * distance) / 2);
}

/// Scales `fitted`'s intensity and sets its range. Levels above `white` look alike on screen.
void fitFalloff(Light& fitted, const Light& light, const std::vector<FitSample>& samples, float white)
{
    double weights = 0;
    double logGain = 0;
    for (const FitSample& sample : samples) {
        if (const float plain = falloff(fitted, sample.distance) * sample.angularFactor;
            plain > 0 && sample.level > 0) {
            weights += sample.weight * sample.level;
            logGain += sample.weight * sample.level * std::log(sample.level / std::sqrt(plain));
        }
    }
    if (weights == 0) {
        const float distance = typicalDistance(light);
        fitted.intensity *= falloff(light, distance) / falloff(fitted, distance);
        return;
    }

    // From the geometric mean, search for the least squared error. The original falloff is never steeper than
    // inverse-square, so only a longer range can help.
    const auto firstGuess = float(std::exp(logGain / weights));
    float bestGain = firstGuess;
    double minError = std::numeric_limits<double>::infinity();
    Light trial = fitted;
    std::vector<float> levels(samples.size());
    for (const float stretch : {1.0f, 1.1f, 1.25f, 1.5f}) {
        if (light.range)
            trial.range = std::min(*light.range * stretch, findProperty<Light>(u"range")->limits.max);
        else if (stretch > 1)
            break;
        std::ranges::transform(samples, levels.begin(), [&](const FitSample& sample) {
            return std::sqrt(falloff(trial, sample.distance) * sample.angularFactor);
        });
        for (int step = 0; step <= 32; ++step) {
            const int sixteenths = step % 2 == 0 ? step / 2 : -step / 2 - 1;
            const float gain = firstGuess * std::exp2(float(sixteenths) / 16);
            double error = 0;
            for (std::size_t i = 0; i < samples.size(); ++i) {
                const float miss = std::min(gain * levels[i], white) - std::min(samples[i].level, white);
                error += samples[i].weight * miss * miss;
            }
            if (error < minError) {
                minError = error;
                bestGain = gain;
                fitted.range = trial.range;
            }
        }
    }
    fitted.intensity *= bestGain * bestGain;
}

/// Converts a sun, point or spot to glTF's light model, except that the falloff is not yet fitted.
Light inGltfTerms(const Light& light)
{
    Light plain;
    plain.name = light.name;
    plain.type = light.type;
    plain.position = light.position;
    if (hasDirection(light))
        plain.direction = glm::normalize(glm::dvec3(light.direction));
    const glm::vec3 color = light.color * light.diffuse;
    const float excess = std::max(1.0f, maxComponent(color));
    plain.color = color / excess;
    plain.intensity = light.enabled ? light.intensity * excess : 0;
    plain.ambient = glm::vec3(0);
    plain.constant = plain.linear = 0;
    plain.quadratic = 1;
    plain.edge = ConeEdge::Squared;
    plain.shadows = light.shadows;
    if (hasPosition(light))
        plain.range = light.range;
    if (light.enabled && hasPosition(light) && !needsFit(light))
        plain.intensity /= light.quadratic;
    if (hasCone(light)) {
        plain.outerAngle = std::max(light.outerAngle, minPenumbraDegrees);
        plain.innerAngle =
            light.innerAngle < light.outerAngle ? light.innerAngle : plain.outerAngle - minPenumbraDegrees;
    }
    return plain;
}

} // namespace

bool needsFit(const Light& light)
{
    return light.enabled && hasPosition(light) && (light.constant != 0 || light.linear != 0);
}

std::vector<Light> fitGltfLights(const Scene& scene, const Progress& progress)
{
    std::vector<Light> lights = effectiveLights(scene);
    inParallel(lights.size(), partOf(progress, 0, 0.2f),
               [&](std::size_t i) { lights[i] = nearestPunctualLight(lights[i], scene); });
    std::vector<Light> fitted(lights.size());
    std::ranges::transform(lights, fitted.begin(), inGltfTerms);
    if (const auto toFit = std::ranges::count_if(lights, needsFit); toFit > 0) {
        const RayScene rays(scene.objects);
        const std::vector<WeightedHit> inView =
            surfacesInView(scene, rays, std::clamp(int(20'000'000 / toFit), 1000, 8000));
        const int raysPerLight = std::clamp(int(500'000 / toFit), 32, 1000);
        inParallel(lights.size(), partOf(progress, 0.2f, 1), [&](std::size_t i) {
            const Light& light = lights[i];
            if (!needsFit(light) || fitted[i].intensity == 0)
                return;
            // The screen saturates at twice the exposure's white, since most surfaces reflect about half the light.
            const float white = std::sqrt(2 / (fitted[i].intensity * std::exp2(scene.look.exposure)));
            fitFalloff(fitted[i], light,
                       fitSamples(light, rays, inView, light.shadows && scene.look.shadows, raysPerLight), white);
        });
    }
    const float maxIntensity = findProperty<Light>(u"intensity")->limits.max;
    for (Light& light : fitted)
        light.intensity = std::min(light.intensity, maxIntensity);
    return fitted;
}

} // namespace chiaro
