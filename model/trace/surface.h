#pragma once

#include "model/rays/ray_scene.h"
#include "model/scene/look.h"
#include "model/shading/shared_shading.h"

namespace chiaro {

/// What a ray meets, with its material and maps applied as the renderer applies them.
struct RaySurface {
    glsl::SurfacePoint point;
    glm::vec3 emission;
    float coverage;          ///< The weight of its own light. It is below 1 only for a blended material.
    glm::vec3 transmittance; ///< The weight of what is behind it.
};

inline glm::vec3 glowAt(const MeshPoint& point, const ModelMaterial& material)
{
    return material.emissive * glm::vec3(point.texel(material, MapKind::Emissive));
}

RaySurface surfaceAt(const RayScene& rays, const Hit& hit, const Ray& ray, ShadingModel shading);

} // namespace chiaro
