#include "model/trace/direct_lighting.h"

#include "model/trace/shadow_rays.h"
#include "model/trace/surface.h"

namespace chiaro {

void traceCameraRay(const Ray& ray, float weight, const Look& look, const RayScene& rays, PixelSample& pixelSample)
{
    glm::vec3 throughput(weight);
    for (std::optional<Hit> hit; throughput != glm::vec3(0);) {
        hit = rays.nextVisible(ray, RayKind::Camera, hit);
        if (!hit) {
            pixelSample.background += throughput * look.background;
            return;
        }
        const RaySurface surface = surfaceAt(rays, *hit, ray, look.shading);
        pixelSample.surfaces.push_back({*hit, surface.point, throughput * surface.coverage});
        pixelSample.emission += throughput * surface.coverage * surface.emission;
        throughput *= surface.transmittance;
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
        if (terms.nDotL > 0) {
            const glm::vec3 weight = surface.weight * ShadowRays(rays, surface.hit).visibilityOf(light.shape);
            parts.diffuse += weight * terms.diffuse;
            parts.specular += weight * terms.specular;
        }
    }
    return parts;
}

} // namespace chiaro
