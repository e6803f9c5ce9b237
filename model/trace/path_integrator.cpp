#include "model/trace/path_integrator.h"

#include "model/base/color_measures.h"
#include "model/trace/shadow_rays.h"

#include <glm/gtc/constants.hpp>

namespace chiaro {
namespace {

// Noise in what the eye sees directly shows most, so that is where the effort goes.
constexpr int picksSeenDirectly = 6;
constexpr int shadowRaysSeenDirectly = 4;
// Russian roulette starts when a path's throughput falls below this fraction of its value after the first bounce.
constexpr float rouletteBelow = 0.5f;

/// Samples the hemisphere around `n` with a cosine-weighted density.
glm::vec3 cosineDirection(const glm::vec3& n, glm::vec2 random)
{
    // The frame of Duff et al., "Building an Orthonormal Basis, Revisited", 2017.
    const float sign = std::copysign(1.0f, n.z);
    const float a = -1 / (sign + n.z);
    const float b = n.x * n.y * a;
    const glm::mat3 frame({1 + sign * n.x * n.x * a, sign * b, -sign * n.x}, {b, sign + n.y * n.y * a, -n.y}, n);
    const float radius = std::sqrt(random.x);
    const float angle = glm::two_pi<float>() * random.y;
    return frame * glm::vec3(radius * std::cos(angle), radius * std::sin(angle), std::sqrt(1 - random.x));
}

/// A bent normal can send a ray into its own surface. Mirroring it back out loses no light.
Ray scatteredRay(const Hit& hit, const glm::vec3& normal, glm::vec2 random)
{
    const glm::vec3 direction = cosineDirection(normal, random);
    return {hit.justInFront, direction - 2 * std::min(glm::dot(direction, hit.normal), 0.0f) * hit.normal};
}

/// The fraction of incoming light that a surface scatters. A metal scatters diffusely too, as if it were rough.
glm::vec3 albedoOf(const glsl::SurfacePoint& point, ShadingModel shading)
{
    const glm::vec3 metal =
        shading == ShadingModel::Pbr ? glm::max(point.specular - glsl::dielectricReflectance, 0.0f) : glm::vec3(0);
    return glm::min(point.diffuse + metal, 1.0f);
}

} // namespace

PathIntegrator::PathIntegrator(const TraceInputs& inputs)
    : m_inputs(inputs), m_rays(inputs.objects), m_lights(inputs.lights)
{
}

/// Next-event estimation: shades with the lights that the tree picks, then spends the shadow rays on the brightest.
template <bool SeenDirectly, typename Receive>
void PathIntegrator::gatherDirectLight(const Hit& hit, const glsl::SurfacePoint& point, Sampler& sampler,
                                       Scratch& scratch, const Receive& receive) const
{
    const glm::vec2 random = sampler.pair();
    scratch.picks.clear();
    scratch.candidates.clear();
    m_lights.pick(point.position, point.n, SeenDirectly ? picksSeenDirectly : 1, random.x, scratch.picks);

    float total = 0;
    for (const auto& [sources, weight] : scratch.picks) {
        for (const LightTree::Entry& source : sources) {
            const glsl::Incidence incidence = source.shape.incidenceAt(point.position);
            if (incidence.strength <= 0 || glm::dot(point.n, incidence.l) <= 0)
                continue;
            const glsl::LightTerms terms = glsl::lightTerms(source.colors, incidence, point, int(m_inputs.shading));
            const glm::vec3 light = weight * (SeenDirectly ? terms.diffuse + terms.specular : terms.diffuse);
            if (!source.shape.castsShadows) {
                receive(source.row, light);
            } else if (const float luminance = luminanceOf(light); luminance > 0) {
                scratch.candidates.push_back({&source, light, luminance});
                total += luminance;
            }
        }
    }

    constexpr int rays = SeenDirectly ? shadowRaysSeenDirectly : 1;
    const bool tracesAll = std::ssize(scratch.candidates) <= rays;
    ShadowRays shadowRays(m_rays, hit);
    float start = random.y;
    for (const auto& [source, light, luminance] : scratch.candidates) {
        const float length = tracesAll ? 1 : rays * luminance / total;
        if (isPicked(start, length))
            receive(source->row, light * shadowRays.visibilityOf(source->shape) / std::min(length, 1.0f));
        start += length;
    }
}

template <typename Receive>
void PathIntegrator::followPath(Ray ray, Sampler& sampler, Scratch& scratch, const Receive& receive) const
{
    glm::vec3 throughput(1);
    float rouletteThreshold = 0;
    std::optional<Hit> passed; // The last surface that the ray has gone through.
    for (int bounce = 0;;) {
        const std::optional<Hit> hit = m_rays.nextVisible(ray, bounce == 0 ? RayKind::Camera : RayKind::Bounce, passed);
        if (!hit) {
            receive(std::nullopt, bounce, throughput * m_inputs.background);
            return;
        }
        const RaySurface surface = surfaceAt(m_rays, *hit, ray, m_inputs.shading);
        const auto arrives = [&](std::optional<int> row, const glm::vec3& light) {
            receive(row, bounce, throughput * surface.coverage * light);
        };
        arrives(std::nullopt, surface.emission);
        if (bounce == 0)
            gatherDirectLight<true>(*hit, surface.point, sampler, scratch, arrives);
        else
            gatherDirectLight<false>(*hit, surface.point, sampler, scratch, arrives);

        // The path goes on either through the surface or off it, by how much light each way carries.
        glm::vec3 scattered =
            bounce < m_inputs.bounces ? surface.coverage * albedoOf(surface.point, m_inputs.shading) : glm::vec3(0);
        if (const float through = maxComponent(surface.transmittance); through > 0) {
            const float chance = through / (through + maxComponent(scattered));
            if (sampler.number() < chance) {
                throughput *= surface.transmittance / chance;
                passed = hit;
                continue;
            }
            scattered /= 1 - chance;
        }
        passed.reset();
        throughput *= scattered;
        const float strength = maxComponent(throughput);
        if (strength <= 0)
            return;
        if (bounce++ == 0)
            rouletteThreshold = rouletteBelow * strength;
        // The number is drawn even when it is not needed, so that each sampler dimension has the same use in all paths.
        if (const float chance = std::min(strength / rouletteThreshold, 1.0f); sampler.number() < chance)
            throughput /= chance;
        else
            return;
        ray = scatteredRay(*hit, surface.point.n, sampler.pair());
    }
}

glm::vec3 PathIntegrator::lightAlong(const Ray& ray, Sampler& sampler, Scratch& scratch) const
{
    glm::vec3 sum(0);
    followPath(ray, sampler, scratch, [&](std::optional<int>, int, const glm::vec3& light) { sum += light; });
    return sum;
}

void PathIntegrator::splitByLight(const Ray& ray, std::uint32_t index, int samples, const Sink& receive) const
{
    Scratch scratch;
    for (int sample = 0; sample < samples; ++sample) {
        Sampler sampler(m_inputs.seed, index, sample);
        followPath(ray, sampler, scratch, [&](std::optional<int> row, int bounces, const glm::vec3& light) {
            receive(row, bounces, light / float(samples));
        });
    }
}

} // namespace chiaro
