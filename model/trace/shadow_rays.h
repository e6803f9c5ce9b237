#pragma once

#include "model/lights/resolved_light.h"
#include "model/rays/ray_scene.h"

namespace chiaro {

/// Makes the shadow rays of one surface point. Every ray-traced shadow in Chiaro starts here.
class ShadowRays {
public:
    /// Both must outlive it.
    ShadowRays(const RayScene& rays, const Hit& hit) : m_rays(&rays), m_hit(&hit) {}

    const glm::vec3& position() const { return m_hit->position; }

    /// Returns nothing if the light is behind the surface, which then shadows itself.
    std::optional<Segment> to(const LightShape& light)
    {
        const Segment direct = segment(m_hit->justInFront, light);
        const float facing = glm::dot(direct.ray.direction, m_hit->normal);
        if (facing >= grazingCosine)
            return direct;
        if (facing <= 0 && glm::dot(direct.ray.direction, m_hit->shadingNormal) <= 0)
            return std::nullopt;
        // A coarse mesh that is shaded as smooth would shadow itself in steps, so grazing rays start from the curved
        // surface that its normals describe.
        return segment(m_hit->justInFront + std::min(1 - facing / grazingCosine, 1.0f) * toCurvedSurface(), light);
    }

    /// The fraction of each colour that arrives from the light.
    glm::vec3 visibilityOf(const LightShape& light)
    {
        if (!light.castsShadows)
            return glm::vec3(1);
        const std::optional<Segment> path = to(light);
        return path ? m_rays->transmittance(*path) : glm::vec3(0);
    }

private:
    static constexpr float grazingCosine = 0.1f;

    /// It stops just short of the light, so that a surface on which the light rests casts no shadow.
    static Segment segment(const glm::vec3& point, const LightShape& light)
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

    const glm::vec3& toCurvedSurface();

    const RayScene* m_rays;
    const Hit* m_hit;
    std::optional<glm::vec3> m_toCurvedSurface; ///< It is worked out when it is first needed.
};

} // namespace chiaro
