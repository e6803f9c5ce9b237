#include "model/io/gltf/reader/material_reader.h"

#include "model/io/gltf/gltf_conventions.h"
#include "model/io/gltf/gltf_extras.h"
#include "model/io/import/map_images.h"
#include "model/scene/property.h"

namespace chiaro {
namespace {

float unitFactor(double value)
{
    return float(std::clamp(value, 0.0, 1.0));
}

/// glTF allows no colour above 1, but some files have them.
glm::vec3 colorFactor(const glm::vec3& color)
{
    return glm::clamp(color, 0.0f, findProperty<Material>(u"diffuse")->limits.max);
}

QJsonArray numberArray(const std::vector<double>& numbers)
{
    QJsonArray array;
    for (const double number : numbers)
        array.append(number);
    return array;
}

/// Gives a core map the form that an extension's has, so that both are read alike.
template <typename Info>
QJsonValue infoAsJson(const Info& info)
{
    if (info.index < 0)
        return {};
    return QJsonObject{
        {"index", info.index}, {"texCoord", info.texCoord}, {"extensions", jsonOf(tinygltf::Value(info.extensions))}};
}

glm::mat3x2 textureMatrix(const QJsonValue& transform)
{
    const double rotation = transform["rotation"].toDouble();
    const auto cosine = float(std::cos(rotation));
    const auto sine = float(std::sin(rotation));
    const glm::vec2 scale = vectorIn(transform["scale"], glm::vec2(1));
    return {scale.x * glm::vec2(cosine, -sine), scale.y * glm::vec2(sine, cosine),
            vectorIn(transform["offset"], glm::vec2(0))};
}

class MaterialReader {
public:
    MaterialReader(const tinygltf::Model& gltf, const tinygltf::Material& source) : m_gltf(gltf), m_source(source) {}

    GltfMaterial read()
    {
        ModelMaterial& values = m_result.values;
        values.name = QString::fromUtf8(m_source.name.c_str());
        values.isDoubleSided = m_source.doubleSided;
        values.isUnlit = extension("KHR_materials_unlit").isObject();
        values.alphaMode = m_source.alphaMode == "MASK"    ? AlphaMode::Mask
                           : m_source.alphaMode == "BLEND" ? AlphaMode::Blend
                                                           : AlphaMode::Opaque;
        if (values.alphaMode == AlphaMode::Mask)
            values.alphaCutoff = float(std::clamp(m_source.alphaCutoff, 0.0, 2.0));
        m_result.extras = jsonOf(m_source.extras).toObject();

        // The maps are added in order of importance, since the first two sets of texture coordinates are kept.
        if (const QJsonValue old = extension("KHR_materials_pbrSpecularGlossiness"); old.isObject() && !values.isUnlit)
            readSpecularGlossiness(old);
        else
            readMetallicRoughness();
        if (!values.isUnlit)
            readLighting();
        return std::move(m_result);
    }

private:
    QJsonValue extension(const char* name) const { return extensionIn(m_source.extensions, name); }

    void readColor(const QJsonValue& factor, const QJsonValue& map)
    {
        const glm::vec4 color = vectorIn(factor, glm::vec4(1));
        m_result.values.pbr.baseColor = colorFactor(color);
        if (m_result.values.alphaMode != AlphaMode::Opaque)
            m_result.values.opacity = unitFactor(color.a);
        addMap(MapKind::Color, map);
    }

    void readMetallicRoughness()
    {
        const tinygltf::PbrMetallicRoughness& pbr = m_source.pbrMetallicRoughness;
        readColor(numberArray(pbr.baseColorFactor), infoAsJson(pbr.baseColorTexture));
        m_result.values.pbr.metallic = unitFactor(pbr.metallicFactor);
        m_result.values.pbr.roughness = unitFactor(pbr.roughnessFactor);
        if (!m_result.values.isUnlit)
            addMap(MapKind::MetallicRoughness, infoAsJson(pbr.metallicRoughnessTexture));
    }

    void readSpecularGlossiness(const QJsonValue& json)
    {
        readColor(json["diffuseFactor"], json["diffuseTexture"]);
        m_result.specularGlossiness = {glm::clamp(vectorIn(json["specularFactor"], glm::vec3(1)), 0.0f, 1.0f),
                                       unitFactor(json["glossinessFactor"].toDouble(1))};
        addMap(MapKind::MetallicRoughness, json["specularGlossinessTexture"]);
    }

    /// Reads what an unlit material ignores.
    void readLighting()
    {
        ModelMaterial& values = m_result.values;
        addMap(MapKind::Normal, infoAsJson(m_source.normalTexture));
        values.normalScale = float(std::clamp(m_source.normalTexture.scale, -1e6, 1e6));

        addMap(MapKind::Emissive, infoAsJson(m_source.emissiveTexture));
        const double strength = extension("KHR_materials_emissive_strength")["emissiveStrength"].toDouble(1);
        values.emissive = pixelValuePerNit * std::clamp(strength, 0.0, 1e9) *
                          glm::dvec3(colorFactor(vectorIn(numberArray(m_source.emissiveFactor), glm::vec3(0))));

        const QJsonValue transmission = extension("KHR_materials_transmission");
        values.transmission = unitFactor(transmission["transmissionFactor"].toDouble());
        if (values.transmission > 0)
            addMap(MapKind::Transmission, transmission["transmissionTexture"]);

        const QJsonValue scattering = extension("KHR_materials_diffuse_transmission");
        values.translucency = unitFactor(scattering["diffuseTransmissionFactor"].toDouble());
        if (values.translucency > 0 && scattering["diffuseTransmissionTexture"].isObject())
            warn(IoText::tr("The material \"%1\" is equally translucent all over: its map for that is not used"));

        // Chiaro's export keeps the Phong specular map here.
        if (m_gltf.asset.generator == gltfGenerator)
            addMap(MapKind::Specular, extension("KHR_materials_specular")["specularColorTexture"]);

        addMap(MapKind::Occlusion, infoAsJson(m_source.occlusionTexture));
        values.occlusionStrength = unitFactor(m_source.occlusionTexture.strength);
    }

    void addMap(MapKind kind, const QJsonValue& info)
    {
        if (!info.isObject())
            return;
        const tinygltf::Texture& texture = itemAt(m_gltf.textures, info["index"].toInt(-1), "textures");
        const QJsonValue transform = info["extensions"]["KHR_texture_transform"];
        TextureMap& map = m_result.values.map(kind);
        map.transform = textureMatrix(transform);
        if (texture.sampler >= 0)
            applyGltfSampler(itemAt(m_gltf.samplers, texture.sampler, "samplers"), map);

        // The core image wins over a WebP one, because relinks refer to its name.
        int image = texture.source >= 0 ? texture.source
                                        : extensionIn(texture.extensions, "EXT_texture_webp")["source"].toInt(-1);
        if (image < 0) {
            image = GltfMaterial::unreadableImage;
            warn(IoText::tr("A texture of the material \"%1\" is in a form that cannot be read, such as KTX2"));
        } else if (const auto set = uvSetFor(transform["texCoord"].toInt(info["texCoord"].toInt()))) {
            map.uvSet = *set;
        } else {
            image = GltfMaterial::unreadableImage;
            warn(IoText::tr("A map of the material \"%1\" is left out: it needs a third set of texture coordinates"));
        }
        m_result.images[kind] = image;
    }

    std::optional<int> uvSetFor(int texCoord)
    {
        std::vector<int>& sets = m_result.texCoords;
        const auto set = std::ranges::find(sets, texCoord) - sets.begin();
        if (set == std::ssize(Vertex().uv))
            return std::nullopt;
        if (set == std::ssize(sets))
            sets.push_back(texCoord);
        return int(set);
    }

    void warn(const QString& pattern) { m_result.warnings << pattern.arg(m_result.values.name); }

    const tinygltf::Model& m_gltf;
    const tinygltf::Material& m_source;
    GltfMaterial m_result;
};

} // namespace

std::vector<GltfMaterial> readGltfMaterials(const tinygltf::Model& gltf)
{
    std::vector<GltfMaterial> materials;
    materials.reserve(gltf.materials.size() + 1);
    for (const tinygltf::Material& material : gltf.materials)
        materials.push_back(MaterialReader(gltf, material).read());
    materials.push_back(MaterialReader(gltf, tinygltf::Material()).read());
    return materials;
}

int gltfMaterialIndex(const tinygltf::Model& gltf, const tinygltf::Primitive& primitive)
{
    if (primitive.material < 0)
        return int(gltf.materials.size());
    itemAt(gltf.materials, primitive.material, "materials");
    return primitive.material;
}

ModelMaterial withImages(const GltfMaterial& source, const QHash<int, QImage>& images)
{
    ModelMaterial material = source.values;
    for (const auto& [kind, image] : source.images)
        material.map(kind).image = images.value(image);
    return material;
}

ModelMaterial finishedMaterial(const GltfMaterial& source, const QHash<int, QImage>& images,
                               SpecularGlossinessConverter& converter)
{
    ModelMaterial material = withImages(source, images);
    // Without its map, which is mostly black, an emissive factor would make the whole surface glow.
    if (source.hasMap(MapKind::Emissive) && material.map(MapKind::Emissive).image.isNull())
        material.emissive = glm::vec3(0);
    if (source.specularGlossiness)
        converter.convert(material, *source.specularGlossiness);

    const PbrMaterial& pbr = material.pbr;
    const glm::vec4 mean = meanOf(material.map(MapKind::MetallicRoughness).image);
    material.phong = phongInExtras(source.extras, pbr)
                         .value_or(phongFrom({pbr.baseColor, pbr.metallic * mean.b, pbr.roughness * mean.g}));
    return material;
}

} // namespace chiaro
