#include "model/trace/glowing_triangles.h"

#include "model/trace/surface.h"

#include <algorithm>

namespace chiaro {
namespace {

/// It points along the triangle's normal, in world space.
glm::dvec3 areaVector(const PartInstance& part, const MeshPoint& point)
{
    const glm::dmat3 toWorld = glm::mat3(part.toWorld);
    const auto edgeTo = [&](int corner) {
        return toWorld * glm::dvec3(point.corner(corner).position - point.corner(0).position);
    };
    return 0.5 * glm::cross(edgeTo(1), edgeTo(2));
}

/// An estimate that is never zero, since a map may glow between the points that it looks at.
float meanGlowOf(const PartInstance& part, int triangle)
{
    constexpr std::array<glm::vec3, 3> places{{{0.6f, 0.2f, 0.2f}, {0.2f, 0.6f, 0.2f}, {0.2f, 0.2f, 0.6f}}};
    glm::vec3 glow = 0.01f * part.material->emissive;
    for (const glm::vec3& weights : places)
        glow += 0.33f * glowAt({*part.mesh, triangle, weights}, *part.material);
    return glsl::luminance(glow);
}

} // namespace

GlowingTriangles::GlowingTriangles(const RayScene& rays) : m_rays(rays)
{
    double total = 0;
    for (const PartInstance& part : rays.instances()) {
        const bool glows = !part.material->isUnlit && glsl::luminance(part.material->emissive) > 0;
        const int instance = int(m_firstTriangles.size());
        m_firstTriangles.push_back(glows ? int(m_triangles.size()) : -1);
        for (int triangle = 0; glows && triangle < std::ssize(part.mesh->indices) / 3; ++triangle) {
            const float glow = meanGlowOf(part, triangle);
            m_triangles.push_back({instance, triangle, glow});
            m_cumulative.push_back(total += glow * glm::length(areaVector(part, {*part.mesh, triangle, glm::vec3(0)})));
        }
    }
    if (total <= 0) {
        m_triangles.clear();
        std::ranges::fill(m_firstTriangles, -1);
    }
    for (std::size_t i = 0; i < m_triangles.size(); ++i) {
        m_triangles[i].density = float(m_triangles[i].density / total);
        m_cumulative[i] /= total;
    }
}

glsl::LightSample GlowingTriangles::sample(const glm::vec3& position, float choice, glm::vec2 place) const
{
    const Triangle& picked =
        m_triangles[std::upper_bound(m_cumulative.begin(), m_cumulative.end() - 1, choice) - m_cumulative.begin()];
    const PartInstance& part = m_rays.instances()[picked.instance];
    const float root = std::sqrt(place.x);
    const MeshPoint point(*part.mesh, picked.triangle, {1 - root, root * place.y, root * (1 - place.y)});
    const glm::vec3 toGlow = glm::vec3(part.toWorld * glm::vec4(point.position(), 1)) - position;
    const float distance = glm::length(toGlow);
    if (!(distance > 1e-9f))
        return {};
    const glm::vec3 l = toGlow / distance;
    const float cosine = std::abs(glm::dot(glm::vec3(glm::normalize(areaVector(part, point))), l));
    const float span = cosine / (picked.density * distance * distance);
    if (!(span > 1e-20f && span < 1e20f))
        return {};
    const float coverage = glsl::opacityAt(point, *part.material).coverage;
    return {l, distance, glowAt(point, *part.material) * (coverage * span / glsl::pi), span};
}

float GlowingTriangles::densityOf(const Hit& hit, const Ray& ray) const
{
    const int first = m_firstTriangles[hit.instance];
    if (first < 0)
        return 0;
    return m_triangles[first + hit.triangle].density * hit.distance * hit.distance /
           std::max(-glm::dot(hit.normal, ray.direction), 1e-9f);
}

} // namespace chiaro
