#pragma once

#include "model/lights/resolved_light.h"
#include "model/rays/ray_scene.h"

/// The real-time picture's equations, evaluated on the CPU with rays in place of shadow maps.
namespace chiaro {

/// A surface that a camera ray meets.
struct SurfaceSample {
    Hit hit;
    glsl::SurfacePoint point;
    float weight; ///< The fraction of the pixel that it makes up, after opacity.
};

/// What one or more camera rays through a pixel see, before any light is applied. The colours are weighted sums.
struct PixelSample {
    std::vector<SurfaceSample> surfaces;
    glm::vec3 emission{0};
    glm::vec3 background{0};
};

/// Follows a ray through see-through surfaces, and adds all that it meets to `pixelSample`, times `weight`.
void traceCameraRay(Ray ray, float weight, const Look& look, const RayScene& rays, PixelSample& pixelSample);

/// The segment from `point` to the light. It stops just short, so that a surface on which the light rests casts no
/// shadow.
inline Segment shadowRay(const LightShape& light, const glm::vec3& point)
{
    switch (light.type) {
    case LightType::Directional:
        return {{point, -light.direction}};
    case LightType::Point:
    case LightType::Spot: {
        const float distance = std::max(glm::distance(point, light.position), 1e-12f);
        return {{point, (light.position - point) / distance}, 0.9999f * distance};
    }
    }
    return {};
}

/// What one light gives a pixel, in linear RGB, with its shadow and the ambient model applied.
struct ShadedTerms {
    glm::vec3 ambient{0};
    glm::vec3 diffuse{0};
    glm::vec3 specular{0};
};

ShadedTerms shadeSurfaces(const std::vector<SurfaceSample>& surfaces, const ResolvedLight& light, const Look& look,
                          const RayScene& rays);

} // namespace chiaro
