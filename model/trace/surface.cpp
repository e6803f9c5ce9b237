#include "model/trace/surface.h"

#include "model/geometry/mesh_point.h"

namespace chiaro {
namespace {

glm::vec3 unitOr(const glm::dvec3& vector, const glm::vec3& fallback)
{
    return glm::dot(vector, vector) > 0 ? glm::vec3(glm::normalize(vector)) : fallback;
}

/// The tangents come from the triangle, so meshes need none, and mirrored uv comes out right.
glm::vec3 mappedNormal(const PartInstance& part, const MeshPoint& point, const Hit& hit)
{
    const TextureMap& map = part.material->map(MapKind::Normal);
    const auto edgeTo = [&](int corner) {
        return glm::mat3(part.toWorld) * (point.corner(corner).position - point.corner(0).position);
    };
    const auto uvStepTo = [&](int corner) {
        return map.transform * glm::vec3(point.corner(corner).uv[map.uvSet] - point.corner(0).uv[map.uvSet], 0);
    };
    const glm::vec2 first = uvStepTo(1);
    const glm::vec2 second = uvStepTo(2);
    const float handedness = glm::sign(first.x * second.y - first.y * second.x);
    const glm::vec3 alongU = (edgeTo(1) * second.y - edgeTo(2) * first.y) * handedness;
    const glm::vec3 againstV = (edgeTo(1) * second.x - edgeTo(2) * first.x) * handedness;

    const float side = hit.isBack ? -1 : 1;
    const glm::vec3 normal = side * hit.shadingNormal;
    const glm::vec3 right = unitOr(alongU - normal * glm::dot(normal, alongU), glm::vec3(0));
    const glm::vec3 up = glm::cross(normal, right) * glm::sign(glm::dot(glm::cross(normal, right), againstV));
    const glm::vec3 bent = glm::vec3(point.texel(*part.material, MapKind::Normal)) * 2.0f - 1.0f;
    return side * unitOr((right * bent.x + up * bent.y) * part.material->normalScale + normal * bent.z, normal);
}

} // namespace

RaySurface surfaceAt(const RayScene& rays, const Hit& hit, const Ray& ray, ShadingModel shading)
{
    const PartInstance& part = rays.instanceOf(hit);
    const ModelMaterial& material = *part.material;
    const MeshPoint point(*part.mesh, hit.triangle, hit.weights);
    const glm::vec4 color = point.color(material);
    const glm::vec4 metallicRoughness = point.texel(material, MapKind::MetallicRoughness);
    const glsl::Texels texels{color, point.texel(material, MapKind::Specular), metallicRoughness.b, metallicRoughness.g,
                              glm::mix(1.0f, point.texel(material, MapKind::Occlusion).r, material.occlusionStrength)};
    const glm::vec3 normal =
        material.map(MapKind::Normal).image.isNull() ? hit.shadingNormal : mappedNormal(part, point, hit);
    return {glsl::surfacePoint(hit.position, normal, -ray.direction,
                               glsl::reflectanceOf(int(shading), glsl::valuesOf(material), texels)),
            material.emissive * glm::vec3(point.texel(material, MapKind::Emissive)),
            material.alphaMode == AlphaMode::Blend ? std::clamp(color.a, 0.0f, 1.0f) : 1};
}

} // namespace chiaro
