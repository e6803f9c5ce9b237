#include "model/trace/direct_lighting.h"

#include "model/trace/shadow_rays.h"
#include "model/trace/soft_visibility.h"
#include "model/trace/surface.h"

namespace chiaro {

void CameraScene::trace(const Ray& ray, float weight, PixelSample& pixelSample) const
{
    glm::vec3 throughput(weight);
    const auto sees = [&](const Glow& glow) {
        pixelSample.glows.push_back({glow.row, glow.distance, throughput * glow.value});
    };
    const std::optional<Glow> shape = visibleLights.nearestShape(ray);
    for (std::optional<Hit> hit; throughput != glm::vec3(0);) {
        hit = rays.nextVisible(ray, RayKind::Camera, hit);
        if (shape && (!hit || shape->distance < hit->distance)) {
            sees(*shape);
            return;
        }
        if (!hit) {
            pixelSample.background += throughput * background;
            visibleLights.forEachDistant(ray, sees);
            return;
        }
        const RaySurface surface = surfaceAt(rays, *hit, ray, shading);
        pixelSample.surfaces.push_back({*hit, surface.point, throughput * surface.coverage});
        pixelSample.emission += throughput * surface.coverage * surface.emission;
        throughput *= surface.transmittance;
    }
}

ShadedTerms shadeSurfaces(const std::vector<SurfaceSample>& surfaces, const ResolvedLight& light, const Look& look,
                          const RayScene& rays)
{
    const LightShape& shape = light.shape;
    const int shading = int(look.shading);
    // Many surfaces share the sets of samples out among them, as the picture's anti-aliasing samples do.
    const int sets = std::ssize(surfaces) >= 4 * std::ptrdiff_t(glsl::sampleSets) ? 1 : glsl::sampleSets;
    int firstSet = 0;
    ShadedTerms parts;
    for (const SurfaceSample& surface : surfaces) {
        if (!shape.shinesOn(rays.instanceOf(surface.hit).number))
            continue;
        firstSet = (firstSet + sets) % glsl::sampleSets;
        const glsl::LightTerms terms = shape.hasSize() ? glsl::integratedTerms(light.colors, shape, *shape.emitter,
                                                                               surface.point, shading, firstSet, sets)
                                                       : light.draftTerms(surface.point, shading);
        parts.ambient += surface.weight * glsl::contribution(terms, 0, int(look.ambient), look.ambientFloor);
        if (terms.diffuse + terms.specular == glm::vec3(0))
            continue;

        ShadowPoint point(rays, surface.hit);
        point.surface = surface.point;
        SoftVisibility visibility{glm::vec3(1), glm::vec3(1)};
        if (shape.castsShadows && shape.hasSize()) {
            const SampleRun run{4 * glsl::fewestBeams, firstSet, glsl::sampleSets / sets};
            visibility = softVisibilities(rays, std::array{&point}, shape, shading, run, run).front();
        } else if (shape.castsShadows) {
            visibility.diffuse = visibility.specular = point.rays.visibilityOf(shape);
        }
        parts.diffuse += surface.weight * visibility.diffuse * terms.diffuse;
        parts.specular += surface.weight * visibility.specular * terms.specular;
    }
    return parts;
}

} // namespace chiaro
