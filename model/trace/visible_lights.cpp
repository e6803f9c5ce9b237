#include "model/trace/visible_lights.h"

namespace chiaro {

VisibleLights::VisibleLights(const ResolvedLights& lights)
{
    for (int row = 0; row < std::ssize(lights); ++row) {
        const std::optional<ResolvedLight>& light = lights[row];
        if (!light || !light->shape.isVisible())
            continue;
        const LightShape& shape = light->shape;
        (shape.isDistant() ? m_distant : m_shapes).push_back({*light, row});
        if (!shape.isDistant())
            m_bounds.emplace_back(shape.position, 1.5f * shape.extent() * shape.extent());
    }
}

Glow VisibleLights::Entry::glowAlong(const Ray& ray) const
{
    const glsl::LightSample seen = glsl::glowAlong(shape, *shape.emitter, ray.origin, ray.direction);
    return {row, seen.reach, seen.strength * colors[diffuseTerm]};
}

std::optional<Glow> VisibleLights::nearestShape(const Ray& ray) const
{
    std::optional<Glow> nearest;
    for (std::size_t i = 0; i < m_shapes.size(); ++i) {
        const glm::vec3 miss = glm::cross(glm::vec3(m_bounds[i]) - ray.origin, ray.direction);
        if (glm::dot(miss, miss) > m_bounds[i].w)
            continue;
        const Glow glow = m_shapes[i].glowAlong(ray);
        if (glow.value != glm::vec3(0) && (!nearest || glow.distance < nearest->distance))
            nearest = glow;
    }
    if (nearest)
        nearest->distance *= glsl::glowInFront;
    return nearest;
}

} // namespace chiaro
