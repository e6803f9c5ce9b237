#include "model/trace/surface.h"

#include "model/geometry/mesh_point.h"

namespace chiaro {
namespace {

glm::vec3 unitOr(const glm::dvec3& vector, const glm::vec3& fallback)
{
    return glm::dot(vector, vector) > 0 ? glm::vec3(glm::normalize(vector)) : fallback;
}

/// Which ways are right and up in the normal map, in world space and with any length.
struct TangentFrame {
    glm::vec3 right;
    glm::vec3 up;
};

/// If the mesh has no tangents, they come from the triangle, in a way that also suits mirrored uv.
TangentFrame tangentsAt(const PartInstance& part, const MeshPoint& point, const glm::vec3& normal)
{
    const glm::mat3 toWorld(part.toWorld);
    if (const glm::vec4 supplied = point.tangent(); glm::vec3(supplied) != glm::vec3(0)) {
        const glm::vec3 right = toWorld * supplied;
        return {right, glm::cross(normal, right) * glm::sign(supplied.w * glm::determinant(toWorld))};
    }
    const TextureMap& map = part.material->map(MapKind::Normal);
    const auto edgeTo = [&](int corner) {
        return toWorld * (point.corner(corner).position - point.corner(0).position);
    };
    const auto uvStepTo = [&](int corner) {
        return map.transform * glm::vec3(point.corner(corner).uv[map.uvSet] - point.corner(0).uv[map.uvSet], 0);
    };
    const glm::vec2 first = uvStepTo(1);
    const glm::vec2 second = uvStepTo(2);
    const float handedness = glm::sign(first.x * second.y - first.y * second.x);
    return {(edgeTo(1) * second.y - edgeTo(2) * first.y) * handedness,
            (edgeTo(1) * second.x - edgeTo(2) * first.x) * handedness};
}

glm::vec3 mappedNormal(const PartInstance& part, const MeshPoint& point, const Hit& hit)
{
    const float side = hit.isBack ? -1 : 1;
    const glm::vec3 normal = side * hit.shadingNormal;
    const TangentFrame frame = tangentsAt(part, point, normal);
    const glm::vec3 right = unitOr(frame.right - normal * glm::dot(normal, frame.right), glm::vec3(0));
    const glm::vec3 up = glm::cross(normal, right) * glm::sign(glm::dot(glm::cross(normal, right), frame.up));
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
    const glm::vec4 metallicRoughness =
        material.isUnlit ? glm::vec4(1) : point.texel(material, MapKind::MetallicRoughness);
    const glsl::Texels texels{color, point.texel(material, MapKind::Specular), metallicRoughness.b, metallicRoughness.g,
                              glm::mix(1.0f, point.texel(material, MapKind::Occlusion).r, material.occlusionStrength)};
    const glm::vec3 normal =
        material.map(MapKind::Normal).image.isNull() ? hit.shadingNormal : mappedNormal(part, point, hit);
    const glsl::Opacity opacity = glsl::opacityAt(point, material);
    const glsl::Reflectance reflectance = glsl::afterTransmission(
        int(shading), glsl::reflectanceOf(int(shading), glsl::valuesOf(material), texels), opacity);
    RaySurface surface{glsl::surfacePoint(hit.position, normal, -ray.direction, reflectance),
                       material.isUnlit ? material.pbr.baseColor * glm::vec3(color) : glowAt(point, material),
                       opacity.coverage, glsl::transmittance(opacity, glm::dot(hit.shadingNormal, ray.direction))};
    surface.point.translucency = material.translucency;
    return surface;
}

} // namespace chiaro
