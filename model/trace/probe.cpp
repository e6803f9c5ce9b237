#include "model/trace/probe.h"

#include "model/base/color_measures.h"
#include "model/trace/direct_lighting.h"
#include "model/trace/shadow_rays.h"

#include <algorithm>
#include <array>

namespace chiaro {
namespace {

/// How many plain lights would take as long to shade.
std::size_t effortOf(const ResolvedLights& lights)
{
    constexpr std::size_t ofSized = 30;
    return lights.size() +
           ofSized * std::ranges::count_if(lights, [](const auto& light) { return light && light->shape.hasSize(); });
}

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

/// Why nothing that the light sends could reach the surface, whichever way that faced.
UnlitReason unreachedReason(const ResolvedLight& light, const glm::vec3& position, int part)
{
    const LightShape& source = light.shape;
    const glsl::Incidence incidence = source.incidenceAt(position);
    if (light.colors[diffuseTerm] + light.colors[specularTerm] == glm::vec3(0))
        return UnlitReason::Dark;
    if (!source.shinesOn(part))
        return UnlitReason::NotLinked;
    if (glm::distance(source.position, position) * source.inverseRange >= 1)
        return UnlitReason::OutOfRange;
    if (incidence.strength <= 0)
        return UnlitReason::OutsideCone;
    if (source.isOneSided() && glm::dot(incidence.l, source.direction) >= 0)
        return UnlitReason::BehindLight;
    if (!source.emitter || glsl::beamPattern(source, *source.emitter, incidence.l) != glm::vec3(0))
        return UnlitReason::None;
    Emitter withoutGobo = *source.emitter;
    withoutGobo.gobo = nullptr;
    return glsl::beamPattern(source, withoutGobo, incidence.l) == glm::vec3(0) ? UnlitReason::OutsideProfile
                                                                               : UnlitReason::MaskedByGobo;
}

void explainUnlit(const ResolvedLight& light, const SurfaceSample& surface, const RayScene& rays,
                  LightContribution& contribution)
{
    contribution.unlitReason = unreachedReason(light, surface.point.position, rays.instanceOf(surface.hit).number);
    if (contribution.unlitReason != UnlitReason::None)
        return;
    LightShape source = light.shape;
    // An environment is blocked all round, so what is straight ahead of the surface stands for the rest.
    if (source.form() == glsl::formEnvironment)
        source.direction = -surface.hit.normal;
    const std::optional<Segment> path = ShadowRays(rays, surface.hit).to(source);
    const bool faces = glm::dot(surface.point.n, source.incidenceAt(surface.point.position).l) > 0;
    if ((!faces && surface.point.translucency == 0) || (source.castsShadows && !path)) {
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
    const ResolvedLights lights = resolveLights(scene);
    const CameraScene seen(scene, rays, lights);
    PixelSample pixelSample;
    const std::vector<QPointF> lattice = probeLattice(effortOf(lights));
    for (const QPointF& within : lattice)
        seen.trace(view.rayAt(pixel + within), 1 / float(lattice.size()), pixelSample);
    const std::vector<SurfaceSample>& surfaces = pixelSample.surfaces;
    Probe probe;
    probe.emission = pixelSample.emission;
    probe.background = pixelSample.background;
    if (!surfaces.empty())
        probe.surface = surfaces.front().hit;
    else if (pixelSample.glows.empty())
        probe.background = seen.background; // without the sum's rounding
    for (const Glow& glow : pixelSample.glows)
        (glow.distance < glsl::farAway ? probe.emission : probe.background) += glow.value;

    glm::dvec3 sum = probe.emission + probe.background;
    for (const std::optional<ResolvedLight>& light : lights) {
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
