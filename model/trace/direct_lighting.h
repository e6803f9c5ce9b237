#pragma once

#include "model/lights/resolved_light.h"
#include "model/rays/ray_scene.h"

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
};

/// Follows a ray through see-through surfaces, and adds all that it meets to `pixelSample`, times `weight`.
void traceCameraRay(const Ray& ray, float weight, const Look& look, const RayScene& rays, PixelSample& pixelSample);

/// What one light gives a pixel, in linear RGB, with its shadow and the ambient model applied.
struct ShadedTerms {
    glm::vec3 ambient{0};
    glm::vec3 diffuse{0};
    glm::vec3 specular{0};
};

ShadedTerms shadeSurfaces(const std::vector<SurfaceSample>& surfaces, const ResolvedLight& light, const Look& look,
                          const RayScene& rays);

} // namespace chiaro
