#include "model/trace/shadow_rays.h"

namespace chiaro {

// The offset is that of Hanika, "Hacking the Shadow Terminator", 2021: the point is projected onto the tangent plane of
// each vertex that it lies under, and the three results are interpolated.
const glm::vec3& ShadowRays::toCurvedSurface()
{
    if (m_toCurvedSurface)
        return *m_toCurvedSurface;
    const Hit& hit = *m_hit;
    const PartInstance& instance = m_rays->instanceOf(hit);
    const MeshPoint point(*instance.mesh, hit.triangle, hit.weights);
    glm::vec3 offset(0);
    for (int corner = 0; corner < 3; ++corner) {
        const Vertex& vertex = point.corner(corner);
        if (vertex.normal == glm::vec3(0))
            continue;
        const glm::vec3 normal =
            glm::normalize(instance.normalToWorld * glm::dvec3(hit.isBack ? -vertex.normal : vertex.normal));
        const glm::vec3 toVertex = glm::mat3(instance.toWorld) * (vertex.position - point.position());
        offset += hit.weights[corner] * std::max(glm::dot(toVertex, normal), 0.0f) * normal;
    }
    // The offset must not carry the point through a nearby wall, or light would leak.
    const float length = glm::length(offset);
    const bool isUseful = length > hit.rounding && !m_rays->firstCaster({{hit.justInFront, offset / length}, length});
    return m_toCurvedSurface.emplace(isUseful ? offset : glm::vec3(0));
}

} // namespace chiaro
