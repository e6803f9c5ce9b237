#include "viewport/render/geometry/mesh_material.h"

#include "model/shading/shared_shading.h"
#include "viewport/render/geometry/shared_layout.h"

namespace chiaro::render {
namespace {

/// The solidity from which a surface counts as solid.
float solidFrom(MeshSet meshes)
{
    // Many files mark whole models as blended. What is as good as opaque in them is drawn as solid, which is far
    // cheaper. A shadow map cannot hold a partial shadow, so it takes the nearer of none and a full one.
    return meshes == MeshSet::Casters ? 0.5f : 0.996f;
}

constexpr int bitOf(MapKind kind)
{
    return 1 << int(kind);
}

/// The maps that opacity can depend on, as a mask.
int opacityMaps(const MaterialVariant& variant)
{
    if (variant.transmits)
        return bitOf(MapKind::Color) | bitOf(MapKind::MetallicRoughness) | bitOf(MapKind::Transmission);
    return variant.keep == glsl::keepAll ? 0 : bitOf(MapKind::Color);
}

bool shows(const Shading& shading, MapKind kind)
{
    const bool hasMaterials = shading.surface == glsl::surfaceMaterial;
    switch (kind) {
    case MapKind::Normal:
        return true;
    case MapKind::Specular:
        return hasMaterials && shading.model != glsl::shadingPbr;
    case MapKind::MetallicRoughness:
        return hasMaterials && shading.model == glsl::shadingPbr;
    case MapKind::Transmission:
        return false;
    default:
        return hasMaterials;
    }
}

} // namespace

MaterialVariant MaterialVariant::forDepthOnly() const
{
    MaterialVariant variant = *this;
    variant.maps &= opacityMaps(variant);
    return variant;
}

gl::Defines MaterialVariant::defines(const Shading& shading, int mipBias, bool isOrthographic) const
{
    return {{"MAPS", maps},
            {"VERTEX_COLORS", vertexColors},
            {"ALPHA_MODE", int(alphaMode)},
            {"TRANSMISSION", transmits},
            {"TRANSLUCENT", isTranslucent},
            {"UNLIT", isUnlit},
            {"KEEP", keep},
            {"SURFACE", shading.surface},
            {"SHADING", shading.model},
            {"MIP_BIAS", mipBias},
            {"ORTHOGRAPHIC", isOrthographic},
            {"PAIRED", shading.isPaired()}};
}

std::optional<MaterialVariant> variantOf(const Instance& instance, MeshSet meshes, const Shading& shading)
{
    const ModelMaterial& material = *instance.material;
    const auto has = [&](MapKind kind) { return instance.maps.at(std::size_t(kind)) != nullptr; };
    const bool alphaVaries =
        material.alphaMode != AlphaMode::Opaque && (has(MapKind::Color) || material.usesVertexColors);
    const bool transmissionVaries =
        material.transmission > 0 &&
        (has(MapKind::Transmission) || (has(MapKind::MetallicRoughness) && material.pbr.metallic > 0));
    const bool varies = alphaVaries || transmissionVaries;
    const glsl::Opacity mostOpaque{material.coverageOf(material.opacity),
                                   transmissionVaries ? 0 : material.transmission, glm::vec3(0), material.pbr.metallic};
    const bool canBeSolid = glsl::solidity(mostOpaque) >= solidFrom(meshes);

    const bool isDrawn = meshes == MeshSet::SeeThrough
                             ? material.isSeeThrough() && mostOpaque.coverage > 0 && (varies || !canBeSolid)
                             : canBeSolid && (meshes == MeshSet::Solid || instance.castsShadows);
    if (!isDrawn)
        return std::nullopt;
    MaterialVariant variant{0,
                            material.usesVertexColors,
                            material.alphaMode,
                            material.transmission > 0,
                            material.isUnlit,
                            meshes == MeshSet::SeeThrough ? glsl::keepSeeThrough
                            : varies                      ? glsl::keepSolid
                                                          : glsl::keepAll,
                            material.translucency > 0};
    for (int index = 0; index < mapKindCount; ++index) {
        const auto kind = MapKind(index);
        const bool isShown = shows(shading, kind) && (kind == MapKind::Color || !material.isUnlit);
        if (has(kind) && (isShown || (opacityMaps(variant) & bitOf(kind)) != 0))
            variant.maps |= bitOf(kind);
    }
    return variant;
}

void setMaterialUniforms(gl::Program& program, const Instance& instance, const MaterialVariant& variant, MeshSet meshes,
                         bool emits, float dither)
{
    const ModelMaterial& material = *instance.material;
    const glsl::MaterialValues values = glsl::valuesOf(material);
    program.set("materialValues.ambient", values.ambient);
    program.set("materialValues.diffuse", values.diffuse);
    program.set("materialValues.specular", values.specular);
    program.set("materialValues.shininess", values.shininess);
    program.set("materialValues.baseColor", values.baseColor);
    program.set("materialValues.metallic", values.metallic);
    program.set("materialValues.roughness", values.roughness);
    program.set("materialEmissive", !emits             ? glm::vec3(0)
                                    : material.isUnlit ? material.pbr.baseColor
                                                       : material.emissive);
    program.set("opacityValues", glm::vec3(material.transmission, solidFrom(meshes), dither + instance.ditherOffset));
    program.set("materialExtras",
                glm::vec4(material.opacity, material.alphaCutoff, material.normalScale, material.occlusionStrength));
    program.set("materialTranslucency", material.translucency);
    program.set("partNumber", instance.number);
    if (variant.maps == 0)
        return;

    constexpr std::array samplers{"colorMap",    "normalMap",    "specularMap",    "metallicRoughnessMap",
                                  "emissiveMap", "occlusionMap", "transmissionMap"};
    constexpr int firstUnit = 8;
    std::array<glm::vec4, std::size_t(2) * mapKindCount> transforms{};
    for (std::size_t kind = 0; kind < mapKindCount; ++kind) {
        if (!(variant.maps >> kind & 1))
            continue;
        const TextureMap& map = material.maps.at(kind);
        const glm::mat2x3 rows = glm::transpose(map.transform);
        transforms.at(2 * kind) = {rows[0], map.uvSet};
        transforms.at(2 * kind + 1) = {rows[1], 0};
        program.set(samplers.at(kind), firstUnit + int(kind), *instance.maps.at(kind));
    }
    program.set("mapTransforms", transforms);
}

} // namespace chiaro::render
