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
constexpr float rouletteBelow = 0.35f;

// The width of the diffuse lobe, as glsl::lobeWidth() measures.
constexpr float diffuseSpread = 1;
// A lobe is at least this wide, as a fraction of the widest lobe that the path has come through.
constexpr float highlightBlur = 0.8f;

int glowSamplesAfter(int bounces)
{
    return bounces == 0 ? 4 : 1;
}

} // namespace

struct PathIntegrator::Path {
    Ray ray;
    glm::vec3 throughput{1};
    int bounces = 0;
    float spread = 0;  ///< The widest of the lobes that it has bounced through.
    float density = 0; ///< That of the last bounce's direction.
};

/// Where a path last bounced. Its ray doubles as a shadow ray towards the environments.
struct PathIntegrator::Bounce {
    glsl::SurfacePoint surface;
    Scattering::Event event;
    int part;
    int bounces;      ///< Before this one.
    glm::vec3 weight; ///< What the surface's own light counts for in the pixel.
};

PathIntegrator::PathIntegrator(const TraceInputs& inputs)
    : m_inputs(inputs), m_rays(inputs.objects), m_lights(inputs.lights), m_glowing(m_rays),
      m_visibleLights(inputs.lights)
{
    for (int row = 0; row < std::ssize(inputs.lights); ++row)
        if (const std::optional<ResolvedLight>& light = inputs.lights[row];
            light && light->shape.form() == glsl::formEnvironment)
            m_environments.push_back({*light, row});
    m_bouncesAreShadowRays =
        m_rays.allLitPartsCast() &&
        std::ranges::all_of(m_environments, [](const LightTree::Entry& light) { return light.shape.castsShadows; });
}

template <typename Receive>
void PathIntegrator::receiveEnvironments(const Bounce& bounce, const glm::vec3& visibility,
                                         const Receive& receive) const
{
    for (const LightTree::Entry& light : m_environments)
        if (const glm::vec3 weight = light.shape.castsShadows ? bounce.weight * visibility : bounce.weight;
            weight != glm::vec3(0) && light.shape.shinesOn(bounce.part))
            receive(light.row, bounce.bounces,
                    weight * environmentAlong(bounce.event, light, bounce.surface, int(m_inputs.shading)));
}

void PathIntegrator::listCandidates(const Path& path, const Hit& hit, const glsl::SurfacePoint& point,
                                    const Scattering& scattering, float random, Sampler& sampler,
                                    Scratch& scratch) const
{
    scratch.picks.clear();
    scratch.candidates.clear();
    m_lights.pick(point.position, point.translucency > 0 ? glm::vec3(0) : point.n,
                  path.bounces == 0 ? picksSeenDirectly : 1, random, scratch.picks);
    NextEvents events(point, scattering, int(m_inputs.shading), sampler, scratch.candidates);
    events.addLights(scratch.picks, m_rays.instanceOf(hit).number);
    // Light from a glowing surface counts as a bounce.
    if (!m_glowing.isEmpty() && path.bounces < m_inputs.bounces)
        events.addGlow(m_glowing, glowSamplesAfter(path.bounces));
}

/// Spends the shadow rays on the brightest candidates. Calls receive(row, light) with the light that arrives.
template <typename Receive>
void PathIntegrator::traceCandidates(const Path& path, ShadowRays& origin, float random, Scratch& scratch,
                                     const Receive& receive) const
{
    const auto needsRay = [](const LightCandidate& candidate) {
        return !candidate.source || candidate.source->shape.castsShadows;
    };
    float total = 0;
    int count = 0;
    for (const LightCandidate& candidate : scratch.candidates) {
        total += needsRay(candidate) ? candidate.luminance : 0;
        count += int(needsRay(candidate));
    }
    const int rays = path.bounces == 0 ? shadowRaysSeenDirectly : 1;
    const bool tracesAll = count <= rays;
    float start = random;
    for (const LightCandidate& candidate : scratch.candidates) {
        const auto& [source, sample, light, luminance] = candidate;
        if (!needsRay(candidate)) {
            receive(source->row, light);
            continue;
        }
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
    std::optional<Bounce> last;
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
            if (last)
                receiveEnvironments(*last, glm::vec3(1), receive);
            if (path.bounces == 0)
                m_visibleLights.forEachDistant(ray, sees);
            return;
        }
        RaySurface surface = surfaceAt(m_rays, *hit, path.ray, m_inputs.shading);
        if (path.bounces > 0 && surface.point.specular != glm::vec3(0))
            surface.point = withWidenedLobe(surface.point, int(m_inputs.shading), highlightBlur * path.spread);
        const glm::vec3 weight = path.throughput * surface.coverage;
        if (surface.emission != glm::vec3(0)) {
            const float ratio = path.bounces == 0 ? 0
                                                  : float(glowSamplesAfter(path.bounces - 1)) *
                                                        m_glowing.densityOf(*hit, path.ray) / path.density;
            receive(std::nullopt, path.bounces, weight * surface.emission * powerHeuristic(ratio));
        }

        const bool canBounce = path.bounces < m_inputs.bounces;
        const Scattering scattering(surface, int(m_inputs.shading), canBounce || !m_environments.empty());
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
            if (last)
                last->weight *= event.weight;
            continue;
        }
        const float strength = maxComponent(path.throughput);
        if (path.bounces == 0)
            rouletteThreshold = rouletteBelow * strength;
        const float survival = canBounce && strength > 0 ? std::min(strength / rouletteThreshold, 1.0f) : 0;
        last.reset();
        if (!m_environments.empty() && event.kind != Scattering::Kind::None) {
            const Bounce bounce{surface.point, event, m_rays.instanceOf(*hit).number, path.bounces, weight};
            if (m_bouncesAreShadowRays && survival > 0.05f)
                last.emplace(bounce).weight /= survival;
            else
                receiveEnvironments(bounce, m_rays.transmittance({event.ray}), receive);
        }
        if ((survival < 1 ? sampler.number() : sampler.skip()) >= survival)
            return;
        path.throughput /= survival;
        ++path.bounces;
        passed.reset();
        path.ray = event.ray;
        path.density = event.density;
        path.spread =
            std::max(path.spread, event.kind == Scattering::Kind::Diffuse
                                      ? diffuseSpread
                                      : std::min(glsl::lobeWidth(surface.point, int(m_inputs.shading)), diffuseSpread));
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
