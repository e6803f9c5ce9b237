#include "model/trace/glimpse.h"

#include "model/trace/surface.h"

namespace chiaro {

void lookAlong(Ray ray, float weight, const Look& look, const RayScene& rays, Sight& sight)
{
    while (weight > 0) {
        const std::optional<Hit> hit = rays.firstVisible(ray);
        if (!hit) {
            sight.background += weight * look.background;
            return;
        }
        const RaySurface surface = surfaceAt(rays, *hit, ray, look.shading);
        sight.glimpses.push_back({*hit, surface.point, weight * surface.opacity});
        sight.emission += weight * surface.opacity * surface.emission;
        weight *= 1 - surface.opacity;
        ray.origin = hit->justBehind();
    }
}

LightParts lightOn(const std::vector<Glimpse>& glimpses, const Lamp& lamp, const Look& look, const RayScene& rays)
{
    LightParts parts;
    for (const Glimpse& glimpse : glimpses) {
        const glsl::Incidence incidence = lamp.incidenceAt(glimpse.point.position);
        if (incidence.strength <= 0)
            continue;
        const glsl::LightTerms terms = glsl::lightTerms(lamp.source, incidence, glimpse.point, int(look.shading));
        parts.ambient += glimpse.weight * glsl::contribution(terms, 0, int(look.ambient), look.ambientFloor);
        if (terms.nDotL > 0 && !(lamp.castsShadows && rays.isInShadow(lamp.pathFrom(glimpse.hit.justInFront())))) {
            parts.diffuse += glimpse.weight * terms.diffuse;
            parts.specular += glimpse.weight * terms.specular;
        }
    }
    return parts;
}

} // namespace chiaro
