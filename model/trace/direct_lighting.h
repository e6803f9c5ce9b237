#pragma once

#include "model/lights/resolved_light.h"
#include "model/rays/ray_scene.h"
#include "model/trace/visible_lights.h"

/// The real-time picture's equations, evaluated on the CPU with rays in place of shadow maps.
namespace chiaro {

/// A surface that a camera ray meets.
struct SurfaceSample {
    Hit hit;
    glsl::SurfacePoint point;
    glm::vec3 weight; ///< How much it counts in the pixel, after its own coverage and what lies in front of it.
};

/// What one or more camera rays through a pixel see, before any light is applied. The colours are weighted sums.
struct PixelSample {
    std::vector<SurfaceSample> surfaces;
    glm::vec3 emission{0};
    glm::vec3 background{0};
    std::vector<Glow> glows; ///< The lights that it sees themselves.
};

/// What a camera can see of a scene.
struct CameraScene {
    /// `rays` must hold the scene's objects, and outlive it. `lights` are the scene's.
    CameraScene(const Scene& scene, const RayScene& objects, const ResolvedLights& lights)
        : rays(objects), visibleLights(lights), shading(scene.look.shading), background(backgroundOf(scene))
    {
    }

    /// Follows a ray through see-through surfaces, and adds all that it meets to `pixelSample`, times `weight`.
    void trace(const Ray& ray, float weight, PixelSample& pixelSample) const;

    const RayScene& rays;
    VisibleLights visibleLights;
    ShadingModel shading;
    glm::vec3 background;
};

/// What one light gives a pixel, in linear RGB, with its shadow and the ambient model applied.
struct ShadedTerms {
    glm::vec3 ambient{0};
    glm::vec3 diffuse{0};
    glm::vec3 specular{0};
};

ShadedTerms shadeSurfaces(const std::vector<SurfaceSample>& surfaces, const ResolvedLight& light, const Look& look,
                          const RayScene& rays);

} // namespace chiaro
