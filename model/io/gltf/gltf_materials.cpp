#include "model/io/gltf/gltf_materials.h"

#include "model/base/color_measures.h"
#include "model/base/in_parallel.h"
#include "model/base/messages.h"
#include "model/io/gltf/gltf_conventions.h"
#include "model/io/gltf/gltf_extras.h"

#include <QBuffer>
#include <QColorSpace>
#include <QJsonArray>
#include <glm/glm.hpp>

namespace chiaro {
namespace {

QJsonObject textureTransform(const glm::mat3x2& matrix)
{
    const float rotation = std::atan2(-matrix[0].y, matrix[0].x);
    const float height = glm::dot(matrix[1], glm::vec2(std::sin(rotation), std::cos(rotation)));
    return {{"offset", QJsonArray{matrix[2].x, matrix[2].y}},
            {"rotation", rotation},
            {"scale", QJsonArray{glm::length(matrix[0]), height}}};
}

QByteArray encodedAsPng(const QImage& image)
{
    constexpr int quickCompression = 80;
    const QImage rgb = image.convertToFormat(QImage::Format_RGBX8888);
    const bool isOpaque = std::equal(rgb.constBits(), rgb.constBits() + rgb.sizeInBytes(), image.constBits());
    QImage plain = isOpaque ? rgb : image;
    plain.setColorSpace({}); // glTF forbids colour profiles.
    plain.setDotsPerMeterY(plain.dotsPerMeterX());
    QBuffer buffer;
    if (!plain.save(&buffer, "png", quickCompression))
        throw Error(IoText::tr("a texture could not be encoded"));
    return buffer.data();
}

} // namespace

int GltfMaterials::textureFor(const TextureMap& map)
{
    tinygltf::Model& gltf = m_builder.gltf;
    if (!m_imageByKey.contains(map.image.cacheKey()))
        m_imageByKey.insert(map.image.cacheKey(), appended(m_images, map.image));
    const int image = m_imageByKey.value(map.image.cacheKey());
    const tinygltf::Sampler sampler = gltfSamplerOf(map);
    const auto [place, isNew] =
        m_textures.try_emplace({image, sampler.magFilter, sampler.minFilter, sampler.wrapS, sampler.wrapT});
    if (isNew) {
        tinygltf::Texture texture;
        texture.source = image;
        texture.sampler = appended(gltf.samplers, sampler);
        place->second = appended(gltf.textures, texture);
    }
    return place->second;
}

template <typename Info>
void GltfMaterials::link(Info& info, const TextureMap& map)
{
    if (map.image.isNull())
        return;
    info.index = textureFor(map);
    info.texCoord = map.uvSet;
    if (map.transform != glm::mat3x2(1)) {
        m_builder.useExtension("KHR_texture_transform");
        info.extensions["KHR_texture_transform"] = gltfValue(textureTransform(map.transform));
    }
}

/// tinygltf has no fields for the maps of extensions. It leaves out the null value that stands for no map.
tinygltf::Value GltfMaterials::extensionMap(const TextureMap& map)
{
    using Json = tinygltf::Value;
    tinygltf::TextureInfo info;
    link(info, map);
    if (info.index < 0)
        return {};
    return Json(Json::Object{{"index", Json(info.index)},
                             {"texCoord", Json(info.texCoord)},
                             {"extensions", info.extensions.empty() ? Json() : Json(info.extensions)}});
}

int GltfMaterials::add(const ModelMaterial& material)
{
    tinygltf::Material result;
    result.name = m_names.claim(material.name.isEmpty() ? IoText::tr("Material") : material.name).toStdString();
    result.doubleSided = material.isDoubleSided;
    result.alphaMode = std::array{"OPAQUE", "MASK", "BLEND"}.at(std::size_t(material.alphaMode));
    if (material.alphaMode == AlphaMode::Mask)
        result.alphaCutoff = material.alphaCutoff;

    const PbrMaterial pbr{glm::min(material.pbr.baseColor, 1.0f), material.pbr.metallic, material.pbr.roughness};
    result.pbrMetallicRoughness.baseColorFactor = gltfNumbers(glm::vec4(pbr.baseColor, material.opacity));
    result.pbrMetallicRoughness.metallicFactor = pbr.metallic;
    result.pbrMetallicRoughness.roughnessFactor = pbr.roughness;
    result.extras = gltfValue(materialExtras(material.phong, pbr));

    const auto extend = [&](const char* name, tinygltf::Value::Object members) {
        m_builder.useExtension(name);
        result.extensions[name] = tinygltf::Value(std::move(members));
    };
    const glm::vec3 nits = glm::dvec3(material.emissive) / pixelValuePerNit;
    const float strength = std::max(1.0f, maxComponent(nits));
    result.emissiveFactor = gltfNumbers(nits / strength);
    if (strength > 1)
        extend("KHR_materials_emissive_strength", {{"emissiveStrength", tinygltf::Value(strength)}});

    link(result.pbrMetallicRoughness.baseColorTexture, material.map(MapKind::Color));
    link(result.pbrMetallicRoughness.metallicRoughnessTexture, material.map(MapKind::MetallicRoughness));
    link(result.normalTexture, material.map(MapKind::Normal));
    link(result.occlusionTexture, material.map(MapKind::Occlusion));
    link(result.emissiveTexture, material.map(MapKind::Emissive));
    result.normalTexture.scale = material.normalScale;
    result.occlusionTexture.strength = material.occlusionStrength;

    if (material.isUnlit) {
        extend("KHR_materials_unlit", {});
    } else {
        // glTF forbids these extensions on an unlit material.
        if (const TextureMap& map = material.map(MapKind::Specular); !map.image.isNull())
            extend("KHR_materials_specular", {{"specularColorTexture", extensionMap(map)}});
        if (material.transmission > 0)
            extend("KHR_materials_transmission",
                   {{"transmissionFactor", tinygltf::Value(material.transmission)},
                    {"transmissionTexture", extensionMap(material.map(MapKind::Transmission))}});
        // In Chiaro the light that comes through has the surface's own colour.
        if (material.translucency > 0)
            extend("KHR_materials_diffuse_transmission",
                   {{"diffuseTransmissionFactor", tinygltf::Value(material.translucency)},
                    {"diffuseTransmissionColorFactor",
                     gltfValue(QJsonArray{pbr.baseColor.r, pbr.baseColor.g, pbr.baseColor.b})},
                    {"diffuseTransmissionColorTexture", extensionMap(material.map(MapKind::Color))}});
    }
    return appended(m_builder.gltf.materials, result);
}

void GltfMaterials::finish(const Progress& progress)
{
    std::vector<QByteArray> files(m_images.size());
    inParallel(files.size(), progress, [&](std::size_t i) { files[i] = encodedAsPng(m_images[i]); });
    for (const QByteArray& file : files) {
        tinygltf::Image& image = m_builder.gltf.images.emplace_back();
        image.mimeType = "image/png";
        image.bufferView = m_builder.addView(file);
    }
}

} // namespace chiaro
