#include "model/trace/probe.h"

#include "model/scene/light_mix.h"
#include "model/scene/luminance.h"
#include "model/trace/lamp.h"
#include "model/trace/surface.h"

#include <algorithm>
#include <array>

namespace chiaro {
namespace {

/// A surface that shows in part of the pixel.
struct Glimpse {
    Hit hit;
    glsl::SurfacePoint point;
    float weight;
};

/// A Fibonacci lattice in the unit square, which starts at the centre and is symmetric about it. The more lights there
/// are, the fewer points it has.
std::vector<QPointF> probeLattice(std::size_t lights)
{
    constexpr std::size_t mostLightSamples = 60'000;
    constexpr std::array<std::pair<int, int>, 4> lattices{{{233, 144}, {55, 34}, {13, 8}, {5, 3}}};
    const auto [count, stride] = *std::find_if(lattices.begin(), lattices.end() - 1, [&](const auto& lattice) {
        return lattice.first * lights <= mostLightSamples;
    });
    std::vector<QPointF> points;
    points.reserve(count);
    for (int i = 0; i < count; ++i)
        points.emplace_back(glm::fract(0.5 + double(i) / count), glm::fract(0.5 + double(i * stride) / count));
    return points;
}

/// Follows a ray through whatever lets it pass, and adds emission and background to the probe.
void glimpseAlong(Ray ray, float weight, const Scene& scene, const RayScene& rays, Probe& probe,
                  std::vector<Glimpse>& glimpses)
{
    while (weight > 0) {
        const std::optional<Hit> hit = rays.firstVisible(ray);
        if (!hit) {
            probe.background += weight * scene.look.background;
            return;
        }
        const RaySurface surface = surfaceAt(rays, *hit, ray, scene.look.shading);
        glimpses.push_back({*hit, surface.point, weight * surface.opacity});
        probe.emission += weight * surface.opacity * surface.emission;
        weight *= 1 - surface.opacity;
        ray.origin = hit->justBehind();
    }
}

void explainHindrance(const Lamp& lamp, const Glimpse& glimpse, const RayScene& rays, LightShare& share)
{
    const glsl::LightSource& source = lamp.source;
    const glsl::Incidence incidence = lamp.incidenceAt(glimpse.point.position);
    if (source.diffuse + source.specular == glm::vec3(0)) {
        share.hindrance = Hindrance::Dark;
    } else if (glm::distance(source.position, glimpse.point.position) * source.inverseRange >= 1) {
        share.hindrance = Hindrance::OutOfRange;
    } else if (incidence.strength <= 0) {
        share.hindrance = Hindrance::OutsideCone;
    } else if (glm::dot(glimpse.point.n, incidence.l) <= 0) {
        share.hindrance = Hindrance::FacingAway;
    } else if (const auto blocker =
                   lamp.castsShadows ? rays.firstCaster(lamp.pathFrom(glimpse.hit.justInFront())) : std::nullopt) {
        share.hindrance = Hindrance::Blocked;
        share.blocker = {blocker->object, blocker->part};
    } else {
        share.hindrance = Hindrance::Absorbed;
    }
}

LightShare shareOfLight(const Light& light, const Look& look, const std::vector<Glimpse>& glimpses,
                        const RayScene& rays)
{
    if (!light.enabled || glimpses.empty())
        return {.hindrance = light.enabled ? Hindrance::NoSurface : Hindrance::Off};
    const Lamp lamp(light, look.shadows);
    LightShare share;
    for (const Glimpse& glimpse : glimpses) {
        const glsl::Incidence incidence = lamp.incidenceAt(glimpse.point.position);
        if (incidence.strength <= 0)
            continue;
        const glsl::LightTerms terms = glsl::lightTerms(lamp.source, incidence, glimpse.point, int(look.shading));
        share.ambient += glimpse.weight * glsl::contribution(terms, 0, int(look.ambient), look.ambientFloor);
        if (terms.nDotL > 0 && !(lamp.castsShadows && rays.isInShadow(lamp.pathFrom(glimpse.hit.justInFront())))) {
            share.diffuse += glimpse.weight * terms.diffuse;
            share.specular += glimpse.weight * terms.specular;
        }
    }
    if (share.diffuse + share.specular == glm::vec3(0))
        explainHindrance(lamp, glimpses.front(), rays, share);
    return share;
}

} // namespace

Probe probePixel(const Scene& scene, const RayScene& rays, const Projector& view, QPoint pixel)
{
    Probe probe;
    std::vector<Glimpse> glimpses;
    const std::vector<QPointF> lattice = probeLattice(scene.lights.size());
    for (const QPointF& within : lattice)
        glimpseAlong(view.rayAt(pixel + within), 1 / float(lattice.size()), scene, rays, probe, glimpses);
    if (glimpses.empty())
        probe.background = scene.look.background; // without the sum's rounding
    else
        probe.surface = glimpses.front().hit;

    glm::dvec3 sum = probe.emission + probe.background;
    for (const Light& light : effectiveLights(scene)) {
        LightShare share = shareOfLight(light, scene.look, glimpses, rays);
        share.light = int(probe.lights.size());
        sum += share.color();
        probe.lights.push_back(share);
    }
    probe.color = sum;
    std::ranges::stable_sort(probe.lights, std::greater(), [](const LightShare& share) {
        return std::pair(luminanceOf(share.color()), share.hindrance);
    });
    return probe;
}

} // namespace chiaro
