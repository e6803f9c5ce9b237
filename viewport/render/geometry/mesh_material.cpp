#include "viewport/render/geometry/mesh_material.h"

#include "model/lights/shared_shading.h"
#include "viewport/render/geometry/shared_layout.h"

namespace chiaro::render {
namespace {

float cutoffFor(const ModelMaterial& material, MeshSet meshes)
{
    // Many files mark whole models as blended. What is opaque in them is drawn as solid, which needs no sorting.
    constexpr float asGoodAsOpaque = 0.996f;
    return material.alphaMode == AlphaMode::Blend && meshes != MeshSet::Casters ? asGoodAsOpaque : material.alphaCutoff;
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
    default:
        return hasMaterials;
    }
}

} // namespace

gl::Defines MaterialVariant::defines(const Shading& shading, int mipBias) const
{
    return {{"MAPS", maps},
            {"VERTEX_COLORS", vertexColors},
            {"OPACITY", opacity},
            {"SURFACE", shading.surface},
            {"SHADING", shading.model},
            {"MIP_BIAS", mipBias},
            {"PAIRED", shading.isPaired()}};
}

std::optional<MaterialVariant> variantOf(const Instance& instance, MeshSet meshes, const Shading& shading)
{
    const ModelMaterial& material = *instance.material;
    const bool opacityVaries = instance.maps[std::size_t(MapKind::Color)] || material.usesVertexColors;
    const bool reachesCutoff = material.opacity >= cutoffFor(material, meshes);
    MaterialVariant variant{0, material.usesVertexColors, glsl::opacityIgnored};
    if (meshes == MeshSet::Blended) {
        if (material.alphaMode != AlphaMode::Blend || (reachesCutoff && !opacityVaries))
            return std::nullopt;
        variant.opacity = glsl::opacityBlended;
    } else if (meshes == MeshSet::Casters && !instance.castsShadows) {
        return std::nullopt;
    } else if (material.alphaMode != AlphaMode::Opaque) {
        if (!reachesCutoff)
            return std::nullopt;
        variant.opacity = opacityVaries ? glsl::opacityCutOut : glsl::opacityIgnored;
    }
    for (int kind = 0; kind < mapKindCount; ++kind) {
        const bool givesOpacity = MapKind(kind) == MapKind::Color && variant.opacity != glsl::opacityIgnored;
        if (instance.maps.at(kind) && (givesOpacity || shows(shading, MapKind(kind))))
            variant.maps |= 1 << kind;
    }
    return variant;
}

void setMaterialUniforms(gl::Program& program, const Instance& instance, const MaterialVariant& variant, MeshSet meshes,
                         bool emits)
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
    program.set("materialEmissive", emits ? material.emissive : glm::vec3(0));
    program.set("materialExtras", glm::vec4(material.opacity, cutoffFor(material, meshes), material.normalScale,
                                            material.occlusionStrength));
    if (variant.maps == 0)
        return;

    constexpr std::array samplers{"colorMap",    "normalMap",    "specularMap",    "metallicRoughnessMap",
                                  "emissiveMap", "occlusionMap", "transmissionMap"};
    constexpr int firstUnit = 6;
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
