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

int glowSamplesAfter(int bounces)
{
    return bounces == 0 ? 4 : 1;
}

} // namespace

struct PathIntegrator::Path {
    Ray ray;
    glm::vec3 throughput{1};
    int bounces = 0;
    bool hasDiffused = false;
    float density = 0; ///< That of the last bounce's direction.
};

PathIntegrator::PathIntegrator(const TraceInputs& inputs)
    : m_inputs(inputs), m_rays(inputs.objects), m_lights(inputs.lights), m_glowing(m_rays),
      m_visibleLights(inputs.lights)
{
}

void PathIntegrator::listCandidates(const Path& path, const Hit& hit, const glsl::SurfacePoint& point,
                                    const Scattering& scattering, float random, Sampler& sampler,
                                    Scratch& scratch) const
{
    scratch.picks.clear();
    scratch.candidates.clear();
    m_lights.pick(point.position, point.translucency > 0 ? glm::vec3(0) : point.n,
                  path.bounces == 0 ? picksSeenDirectly : 1, random, scratch.picks);
    // After a diffuse bounce, only a metal's highlight is bright enough to need samples of its own.
    const bool samplesLobe = !path.hasDiffused || luminanceOf(point.specular) > 0.1f;
    NextEvents events(point, int(m_inputs.shading), samplesLobe, sampler, scratch.candidates);
    const int part = m_rays.instanceOf(hit).number;
    for (const auto& [sources, weight] : scratch.picks)
        for (const LightTree::Entry& source : sources)
            if (source.shape.shinesOn(part))
                events.addLight(source, weight);
    // Light from a glowing surface counts as a bounce.
    if (!m_glowing.isEmpty() && path.bounces < m_inputs.bounces)
        events.addGlow(m_glowing, scattering, glowSamplesAfter(path.bounces));
}

/// Spends the shadow rays on the brightest candidates. Calls receive(row, light) with the light that arrives.
template <typename Receive>
void PathIntegrator::traceCandidates(const Path& path, ShadowRays& origin, float random, Scratch& scratch,
                                     const Receive& receive) const
{
    float total = 0;
    std::erase_if(scratch.candidates, [&](const LightCandidate& candidate) {
        const bool needsRay = !candidate.source || candidate.source->shape.castsShadows;
        if (needsRay)
            total += candidate.luminance;
        else
            receive(candidate.source->row, candidate.light);
        return !needsRay;
    });
    const int rays = path.bounces == 0 ? shadowRaysSeenDirectly : 1;
    const bool tracesAll = std::ssize(scratch.candidates) <= rays;
    float start = random;
    for (const auto& [source, sample, light, luminance] : scratch.candidates) {
        const float length = tracesAll ? 1 : float(rays) * luminance / total;
        if (!isPicked(std::exchange(start, start + length), length))
            continue;
        const glm::vec3 weighted = light / std::min(length, 1.0f);
        if (source)
            receive(source->row, weighted * (source->shape.hasSize() ? origin.visibilityOf(sample)
                                                                     : origin.visibilityOf(source->shape)));
        else if (const std::optional<Segment> toGlow = origin.to(sample))
            receive(std::nullopt, weighted * m_rays.bounceTransmittance(*toGlow));
    }
}

template <typename Receive>
void PathIntegrator::followPath(Ray ray, Sampler& sampler, Scratch& scratch, const Receive& receive) const
{
    Path path{ray};
    const auto sees = [&](const Glow& glow) { receive(glow.row, 0, path.throughput * glow.value); };
    std::optional<Glow> shape = m_visibleLights.nearestShape(ray);
    float rouletteThreshold = 0;
    std::optional<Hit> passed; // The last surface that the ray has gone through.
    for (;;) {
        const std::optional<Hit> hit =
            m_rays.nextVisible(path.ray, path.bounces == 0 ? RayKind::Camera : RayKind::Bounce, passed);
        if (shape && path.bounces == 0 && (!hit || shape->distance < hit->distance)) {
            sees(*shape);
            return;
        }
        if (!hit) {
            receive(std::nullopt, path.bounces, path.throughput * m_inputs.background);
            if (path.bounces == 0)
                m_visibleLights.forEachDistant(ray, sees);
            return;
        }
        RaySurface surface = surfaceAt(m_rays, *hit, path.ray, m_inputs.shading);
        if (path.hasDiffused)
            surface.point = withBlurredHighlight(surface.point, int(m_inputs.shading));
        const glm::vec3 weight = path.throughput * surface.coverage;
        if (surface.emission != glm::vec3(0)) {
            const float ratio = path.bounces == 0 ? 0
                                                  : float(glowSamplesAfter(path.bounces - 1)) *
                                                        m_glowing.densityOf(*hit, path.ray) / path.density;
            receive(std::nullopt, path.bounces, weight * surface.emission * powerHeuristic(ratio));
        }

        const Scattering scattering(surface, int(m_inputs.shading), path.bounces < m_inputs.bounces);
        const glm::vec2 random = sampler.pair();
        ShadowRays origin(m_rays, *hit);
        listCandidates(path, *hit, surface.point, scattering, random.x, sampler, scratch);
        traceCandidates(path, origin, random.y, scratch, [&](std::optional<int> row, const glm::vec3& light) {
            receive(row, path.bounces + (row ? 0 : 1), weight * light);
        });

        const Scattering::Event event = scattering.sample(origin, sampler);
        path.throughput *= event.weight;
        if (event.kind == Scattering::Kind::Through) {
            passed = hit;
            continue;
        }
        const float strength = maxComponent(path.throughput);
        if (strength <= 0)
            return;
        if (path.bounces++ == 0)
            rouletteThreshold = rouletteBelow * strength;
        if (const float chance = strength / rouletteThreshold; chance >= 1)
            sampler.skip();
        else if (sampler.number() < chance)
            path.throughput /= chance;
        else
            return;
        passed.reset();
        path.ray = event.ray;
        path.density = event.density;
        path.hasDiffused |= event.kind == Scattering::Kind::Diffuse;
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
