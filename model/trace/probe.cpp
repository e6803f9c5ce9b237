#include "model/trace/probe.h"

#include "model/scene/color_measures.h"
#include "model/scene/light_mix.h"
#include "model/trace/glimpse.h"

#include <algorithm>
#include <array>

namespace chiaro {
namespace {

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
    const auto [ambient, diffuse, specular] = lightOn(glimpses, lamp, look, rays);
    LightShare share{.ambient = ambient, .diffuse = diffuse, .specular = specular};
    if (share.diffuse + share.specular == glm::vec3(0))
        explainHindrance(lamp, glimpses.front(), rays, share);
    return share;
}

} // namespace

Probe probePixel(const Scene& scene, const RayScene& rays, const Projector& view, QPoint pixel)
{
    Sight sight;
    const std::vector<QPointF> lattice = probeLattice(scene.lights.size());
    for (const QPointF& within : lattice)
        lookAlong(view.rayAt(pixel + within), 1 / float(lattice.size()), scene.look, rays, sight);
    const std::vector<Glimpse>& glimpses = sight.glimpses;
    Probe probe;
    probe.emission = sight.emission;
    probe.background = sight.background;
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
