#include "model/io/assimp/material_source.h"

#include "model/io/gltf/gltf_outline.h"
#include "model/scene/property.h"

#include <span>

namespace chiaro {
namespace {

/// The matrix that KHR_texture_transform defines.
glm::mat3x2 uvMatrix(const glm::vec2& offset, float rotation, const glm::vec2& scale)
{
    const float cosine = std::cos(rotation);
    const float sine = std::sin(rotation);
    if (!std::isfinite(offset.x + offset.y + rotation + scale.x + scale.y))
        return glm::mat3x2(1);
    return {scale.x * glm::vec2(cosine, -sine), scale.y * glm::vec2(sine, cosine), offset};
}

/// Undoes Assimp's conversion, which puts the origin at the image's bottom left and rotates about its centre.
glm::mat3x2 uvMatrix(const aiUVTransform& given)
{
    const glm::vec2 scale(given.mScaling.x, given.mScaling.y);
    const float cosine = std::cos(given.mRotation);
    const float sine = -std::sin(given.mRotation);
    return uvMatrix({given.mTranslation.x - scale.x * (sine - cosine + 1) / 2,
                     1 - given.mTranslation.y + scale.y * (sine + cosine - 3) / 2},
                    -given.mRotation, scale);
}

Wrap wrapOf(const aiMaterial& material, const char* key, unsigned type, unsigned index)
{
    int mode = aiTextureMapMode_Wrap;
    material.Get(key, type, index, mode);
    return mode == aiTextureMapMode_Mirror ? Wrap::Mirror : mode == aiTextureMapMode_Wrap ? Wrap::Repeat : Wrap::Clamp;
}

/// Returns the first of these maps that the material has.
MapSource assimpMap(const aiMaterial& material, std::initializer_list<aiTextureType> types)
{
    for (const aiTextureType type : types) {
        aiString path;
        if (material.Get(AI_MATKEY_TEXTURE(type, 0), path) != AI_SUCCESS)
            continue;
        TextureMap mapping;
        material.Get(AI_MATKEY_UVWSRC(type, 0), mapping.uvSet);
        aiUVTransform transform;
        material.Get(AI_MATKEY_UVTRANSFORM(type, 0), transform);
        mapping.transform = uvMatrix(transform);
        mapping.wrapU = wrapOf(material, AI_MATKEY_MAPPINGMODE_U(type, 0));
        mapping.wrapV = wrapOf(material, AI_MATKEY_MAPPINGMODE_V(type, 0));
        return {true, toQString(path), mapping};
    }
    return {};
}

/// Finds the Phong specular map, which Chiaro's own glTF export stores in KHR_materials_specular.
MapSource exportedSpecularMap(const QJsonObject& material, const QJsonObject& outline)
{
    const QJsonValue info = material["extensions"]["KHR_materials_specular"]["specularColorTexture"];
    if (!info.isObject() || outline["asset"]["generator"] != "Chiaro")
        return {};
    const QJsonValue texture = outline["textures"][info["index"].toInt()];
    const QJsonValue sampler = outline["samplers"][texture["sampler"].toInt()];
    const QJsonValue transform = info["extensions"]["KHR_texture_transform"];
    const auto pair = [&](const char* key, double fallback) {
        return glm::vec2(transform[key][0].toDouble(fallback), transform[key][1].toDouble(fallback));
    };
    const auto wrap = [&](const char* key) {
        constexpr int clampToEdge = 33071;
        constexpr int mirroredRepeat = 33648;
        return sampler[key] == clampToEdge ? Wrap::Clamp : sampler[key] == mirroredRepeat ? Wrap::Mirror : Wrap::Repeat;
    };
    return {true,
            gltfImagePrefix + QString::number(texture["source"].toInt()),
            {{},
             info["texCoord"].toInt(),
             uvMatrix(pair("offset", 0), float(transform["rotation"].toDouble()), pair("scale", 1)),
             wrap("wrapS"),
             wrap("wrapT")}};
}

} // namespace

MaterialSource::MaterialSource(const aiMaterial& material, QJsonObject gltf, const SourceFile& file)
    : m_material(&material), m_gltf(std::move(gltf))
{
    const bool isGltf = file.format == SourceFormat::Gltf;
    const MapSource specular = exportedSpecularMap(m_gltf, file.gltf);
    m_maps = {assimpMap(material, {aiTextureType_DIFFUSE, aiTextureType_BASE_COLOR}),
              assimpMap(material, {aiTextureType_NORMALS, aiTextureType_NORMAL_CAMERA, aiTextureType_HEIGHT}),
              specular.isPresent ? specular : assimpMap(material, {aiTextureType_SPECULAR}),
              assimpMap(material, {aiTextureType_DIFFUSE_ROUGHNESS}),
              assimpMap(material, {aiTextureType_EMISSIVE, aiTextureType_EMISSION_COLOR}),
              assimpMap(material, {isGltf ? aiTextureType_LIGHTMAP : aiTextureType_AMBIENT_OCCLUSION}),
              assimpMap(material, {aiTextureType_METALNESS}),
              assimpMap(material, {aiTextureType_OPACITY}),
              assimpMap(material, {aiTextureType_TRANSMISSION})};
    assignUvSets();
}

/// A vertex holds two sets of texture coordinates. Maps that need a third use the first.
void MaterialSource::assignUvSets()
{
    for (MapSource& map : m_maps) {
        if (!map.isPresent)
            continue;
        const auto channel = unsigned(map.mapping.uvSet);
        auto place = std::ranges::find(m_uvChannels, channel);
        if (place == m_uvChannels.end())
            place = std::ranges::find(m_uvChannels, std::optional<unsigned>());
        if (place != m_uvChannels.end())
            *place = channel;
        map.mapping.uvSet = place == m_uvChannels.end() ? 0 : int(place - m_uvChannels.begin());
    }
}

std::optional<float> MaterialSource::number(const char* key, unsigned type, unsigned index) const
{
    float value = 0;
    if (m_material->Get(key, type, index, value) != AI_SUCCESS || !std::isfinite(value))
        return std::nullopt;
    return value;
}

std::optional<glm::vec3> MaterialSource::color(const char* key, unsigned type, unsigned index) const
{
    aiColor3D value;
    if (m_material->Get(key, type, index, value) != AI_SUCCESS || !std::isfinite(value.r + value.g + value.b))
        return std::nullopt;
    return glm::clamp(toVec3(value), 0.0f, findProperty<Material>(u"diffuse")->limits.max);
}

float MaterialSource::unitNumber(const char* key, unsigned type, unsigned index, float fallback) const
{
    return std::clamp(number(key, type, index).value_or(fallback), 0.0f, 1.0f);
}

std::vector<MaterialSource> materialSources(const SourceFile& file)
{
    const QHash<QString, QJsonObject> gltf = gltfMaterialsByName(file.gltf);
    std::vector<MaterialSource> sources;
    for (const aiMaterial* material : std::span(file.scene->mMaterials, file.scene->mNumMaterials))
        sources.emplace_back(*material, gltf.value(toQString(material->GetName())), file);
    return sources;
}

} // namespace chiaro
