#include "model/trace/probe.h"

#include "model/base/color_measures.h"
#include "model/trace/direct_lighting.h"
#include "model/trace/shadow_rays.h"

#include <algorithm>
#include <array>

namespace chiaro {
namespace {

/// A Fibonacci lattice in the unit square, which starts at the centre and is symmetric about it. The more lights there
/// are, the fewer points it has.
std::vector<QPointF> probeLattice(std::size_t lights)
{
    constexpr std::size_t maxLightSamples = 60'000;
    constexpr std::array<std::pair<int, int>, 4> lattices{{{233, 144}, {55, 34}, {13, 8}, {5, 3}}};
    const auto [count, stride] = *std::find_if(lattices.begin(), lattices.end() - 1, [&](const auto& lattice) {
        return lattice.first * lights <= maxLightSamples;
    });
    std::vector<QPointF> points;
    points.reserve(count);
    for (int i = 0; i < count; ++i)
        points.emplace_back(glm::fract(0.5 + double(i) / count), glm::fract(0.5 + double(i * stride) / count));
    return points;
}

void explainUnlit(const ResolvedLight& light, const SurfaceSample& surface, const RayScene& rays,
                  LightContribution& contribution)
{
    const LightShape& source = light.shape;
    const std::optional<Segment> path = ShadowRays(rays, surface.hit).to(source);
    const glsl::Incidence incidence = source.incidenceAt(surface.point.position);
    if (light.colors[diffuseTerm] + light.colors[specularTerm] == glm::vec3(0)) {
        contribution.unlitReason = UnlitReason::Dark;
    } else if (glm::distance(source.position, surface.point.position) * source.inverseRange >= 1) {
        contribution.unlitReason = UnlitReason::OutOfRange;
    } else if (incidence.strength <= 0) {
        contribution.unlitReason = UnlitReason::OutsideCone;
    } else if (glm::dot(surface.point.n, incidence.l) <= 0 || (source.castsShadows && !path)) {
        contribution.unlitReason = UnlitReason::FacingAway;
    } else if (const auto blocker = source.castsShadows && path ? rays.firstCaster(*path) : std::nullopt) {
        contribution.unlitReason = UnlitReason::Blocked;
        contribution.blocker = {blocker->object, blocker->part};
    } else {
        contribution.unlitReason = UnlitReason::Absorbed;
    }
}

LightContribution contributionOf(const std::optional<ResolvedLight>& light, const Look& look,
                                 const std::vector<SurfaceSample>& surfaces, const RayScene& rays)
{
    if (!light || surfaces.empty())
        return {.unlitReason = light ? UnlitReason::NoSurface : UnlitReason::Off};

    const auto [ambient, diffuse, specular] = shadeSurfaces(surfaces, *light, look, rays);
    LightContribution contribution{.ambient = ambient, .diffuse = diffuse, .specular = specular};
    if (contribution.diffuse + contribution.specular == glm::vec3(0))
        explainUnlit(*light, surfaces.front(), rays, contribution);
    return contribution;
}

} // namespace

Probe probePixel(const Scene& scene, const RayScene& rays, const Projector& view, QPoint pixel)
{
    PixelSample pixelSample;
    const std::vector<QPointF> lattice = probeLattice(scene.lights.size());
    for (const QPointF& within : lattice)
        traceCameraRay(view.rayAt(pixel + within), 1 / float(lattice.size()), scene.look, rays, pixelSample);
    const std::vector<SurfaceSample>& surfaces = pixelSample.surfaces;
    Probe probe;
    probe.emission = pixelSample.emission;
    probe.background = pixelSample.background;
    if (surfaces.empty())
        probe.background = scene.look.background; // without the sum's rounding
    else
        probe.surface = surfaces.front().hit;

    glm::dvec3 sum = probe.emission + probe.background;
    for (const std::optional<ResolvedLight>& light : resolveLights(scene)) {
        LightContribution contribution = contributionOf(light, scene.look, surfaces, rays);
        contribution.light = int(probe.lights.size());
        sum += contribution.color();
        probe.lights.push_back(contribution);
    }
    probe.color = sum;
    std::ranges::stable_sort(probe.lights, std::greater(), [](const LightContribution& contribution) {
        return std::pair(luminanceOf(contribution.color()), contribution.unlitReason);
    });
    return probe;
}

} // namespace chiaro
