#include "model/trace/direct_lighting.h"

#include "model/trace/surface.h"

namespace chiaro {

void traceCameraRay(Ray ray, float weight, const Look& look, const RayScene& rays, PixelSample& pixelSample)
{
    while (weight > 0) {
        const std::optional<Hit> hit = rays.firstVisible(ray);
        if (!hit) {
            pixelSample.background += weight * look.background;
            return;
        }
        const RaySurface surface = surfaceAt(rays, *hit, ray, look.shading);
        pixelSample.surfaces.push_back({*hit, surface.point, weight * surface.opacity});
        pixelSample.emission += weight * surface.opacity * surface.emission;
        weight *= 1 - surface.opacity;
        ray.origin = hit->justBehind();
    }
}

ShadedTerms shadeSurfaces(const std::vector<SurfaceSample>& surfaces, const ResolvedLight& light, const Look& look,
                          const RayScene& rays)
{
    ShadedTerms parts;
    for (const SurfaceSample& surface : surfaces) {
        const glsl::Incidence incidence = light.shape.incidenceAt(surface.point.position);
        if (incidence.strength <= 0)
            continue;
        const glsl::LightTerms terms = glsl::lightTerms(light.colors, incidence, surface.point, int(look.shading));
        parts.ambient += surface.weight * glsl::contribution(terms, 0, int(look.ambient), look.ambientFloor);
        if (terms.nDotL > 0 &&
            !(light.shape.castsShadows && rays.isInShadow(shadowRay(light.shape, surface.hit.justInFront())))) {
            parts.diffuse += surface.weight * terms.diffuse;
            parts.specular += surface.weight * terms.specular;
        }
    }
    return parts;
}

} // namespace chiaro
