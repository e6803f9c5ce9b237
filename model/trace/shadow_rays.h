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

    const Hit& hit() const { return *m_hit; }

    /// The path to a light's centre, or to one of its samples. It is empty if that is behind the surface, which then
    /// shadows itself.
    template <typename Target>
    std::optional<Segment> to(const Target& target)
    {
        const Segment direct = segment(m_hit->justInFront, target);
        const float facing = glm::dot(direct.ray.direction, m_hit->normal);
        if (facing >= grazingCosine)
            return direct;
        if (facing <= 0 && glm::dot(direct.ray.direction, m_hit->shadingNormal) <= 0)
            return isTranslucent() ? std::optional(segment(behindWall(), target)) : std::nullopt;
        // A coarse mesh that is shaded as smooth would shadow itself in steps, so grazing rays start from the curved
        // surface that its normals describe.
        return segment(m_hit->justInFront + std::min(1 - facing / grazingCosine, 1.0f) * toCurvedSurface(), target);
    }

    /// The fraction of each colour that arrives from there.
    template <typename Target>
    glm::vec3 visibilityOf(const Target& target)
    {
        const std::optional<Segment> path = to(target);
        return path ? m_rays->transmittance(*path) : glm::vec3(0);
    }

    const glm::vec3& behindWall()
    {
        return m_behindWall ? *m_behindWall : m_behindWall.emplace(m_rays->behindWall(*m_hit));
    }

private:
    static constexpr float grazingCosine = 0.1f;

    /// It stops just short of the light, so that a surface on which the light rests casts no shadow.
    static Segment between(const glm::vec3& point, const glm::vec3& light, float margin)
    {
        const float distance = std::max(glm::distance(point, light), 1e-12f);
        return {{point, (light - point) / distance}, std::max(0.9999f * distance - margin, 0.0f)};
    }

    static Segment segment(const glm::vec3& point, const LightShape& light)
    {
        return light.isDistant() ? Segment{{point, -light.direction}} : between(point, light.position, 0);
    }

    Segment segment(const glm::vec3& point, const glsl::LightSample& sample) const
    {
        if (sample.reach >= glsl::farAway || sample.reach <= 0)
            return {{point, sample.l}, sample.reach};
        return between(point, m_hit->position + sample.reach * sample.l, 2 * m_hit->rounding);
    }

    bool isTranslucent() const { return m_rays->instanceOf(*m_hit).material->translucency > 0; }
    const glm::vec3& toCurvedSurface();

    const RayScene* m_rays;
    const Hit* m_hit;
    /// These two are worked out when they are first needed.
    std::optional<glm::vec3> m_toCurvedSurface;
    std::optional<glm::vec3> m_behindWall;
};

} // namespace chiaro
