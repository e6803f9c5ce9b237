#include "model/io/assimp/material_source.h"

#include "model/scene/property.h"

#include <span>

namespace chiaro {
namespace {

/// Assimp's origin is the image's bottom left and it rotates about the centre. Our origin is the top left.
glm::mat3x2 uvMatrix(const glm::vec2& offset, float rotation, const glm::vec2& scale)
{
    const float cosine = std::cos(rotation);
    const float sine = -std::sin(rotation);
    if (!std::isfinite(offset.x + offset.y + rotation + scale.x + scale.y))
        return glm::mat3x2(1);
    return {scale.x * glm::vec2(cosine, -sine),
            scale.y * glm::vec2(sine, cosine),
            {offset.x - scale.x * (sine - cosine + 1) / 2, 1 - offset.y + scale.y * (sine + cosine - 3) / 2}};
}

MapSource mapFromMtl(const MtlMap& map)
{
    TextureMap mapping;
    mapping.transform = uvMatrix(map.offset, 0, map.scale);
    mapping.wrapU = mapping.wrapV = map.isClamped ? Wrap::Clamp : Wrap::Repeat;
    return {map.reference, mapping, map};
}

Wrap wrapOf(const aiMaterial& material, const char* key, unsigned type, unsigned index)
{
    int mode = aiTextureMapMode_Wrap;
    material.Get(key, type, index, mode);
    return mode == aiTextureMapMode_Mirror ? Wrap::Mirror : mode == aiTextureMapMode_Wrap ? Wrap::Repeat : Wrap::Clamp;
}

/// Returns the first of these maps that the material has.
MapSource assimpMap(const aiMaterial& material, const SourceFile& file, std::initializer_list<aiTextureType> types)
{
    for (const aiTextureType type : types) {
        aiString path;
        if (material.Get(AI_MATKEY_TEXTURE(type, 0), path) != AI_SUCCESS)
            continue;
        // In OBJ, the name is an index: see plainMtl(). Assimp 6 puts the library's folder in front of it.
        if (const std::size_t index = toQString(path).replace('\\', '/').section('/', -1).toUInt();
            index < file.mtlMaps.size())
            return mapFromMtl(file.mtlMaps[index]);
        TextureMap mapping;
        material.Get(AI_MATKEY_UVWSRC(type, 0), mapping.uvSet);
        aiUVTransform transform;
        material.Get(AI_MATKEY_UVTRANSFORM(type, 0), transform);
        mapping.transform = uvMatrix({transform.mTranslation.x, transform.mTranslation.y}, transform.mRotation,
                                     {transform.mScaling.x, transform.mScaling.y});
        mapping.wrapU = wrapOf(material, AI_MATKEY_MAPPINGMODE_U(type, 0));
        mapping.wrapV = wrapOf(material, AI_MATKEY_MAPPINGMODE_V(type, 0));
        return {toQString(path), mapping};
    }
    return {};
}

} // namespace

MaterialSource::MaterialSource(const aiMaterial& material, const SourceFile& file) : m_material(&material)
{
    m_maps = {assimpMap(material, file, {aiTextureType_DIFFUSE, aiTextureType_BASE_COLOR}),
              assimpMap(material, file, {aiTextureType_NORMALS, aiTextureType_NORMAL_CAMERA, aiTextureType_HEIGHT}),
              assimpMap(material, file, {aiTextureType_SPECULAR}),
              assimpMap(material, file, {aiTextureType_DIFFUSE_ROUGHNESS}),
              assimpMap(material, file, {aiTextureType_EMISSIVE, aiTextureType_EMISSION_COLOR}),
              assimpMap(material, file, {aiTextureType_AMBIENT_OCCLUSION}),
              assimpMap(material, file, {aiTextureType_METALNESS}),
              assimpMap(material, file, {aiTextureType_OPACITY})};
    assignUvSets();
}

/// A vertex holds two sets of texture coordinates. Maps that need a third use the first.
void MaterialSource::assignUvSets()
{
    for (MapSource& map : m_maps) {
        if (!map.isPresent())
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

    std::vector<MaterialSource> sources;
    for (const aiMaterial* material : std::span(file.scene->mMaterials, file.scene->mNumMaterials))
        sources.emplace_back(*material, file);
    return sources;
}

} // namespace chiaro
