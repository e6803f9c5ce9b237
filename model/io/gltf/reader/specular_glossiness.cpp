#include "model/io/gltf/reader/specular_glossiness.h"

#include "model/base/color_measures.h"
#include "model/base/in_parallel.h"
#include "model/io/import/map_images.h"

#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/glm.hpp>
#include <glm/gtc/color_space.hpp>

namespace chiaro {
namespace {

/// How much a non-metal reflects head on, in the metallic-roughness model.
constexpr float dielectricReflectance = 0.04f;

/// The base colour of a non-metal that scatters as much light as the material does.
glm::vec3 scatteredOf(const glm::vec3& diffuse, const SpecularGlossiness& given)
{
    return diffuse * (1 - maxComponent(given.specular)) / (1 - dielectricReflectance);
}

/// Finds the base colour and metalness that give the same diffuse and specular reflectance. With d for the dielectric
/// reflectance, these are base * (1 - d) * (1 - metallic) and mix(d, base, metallic). Eliminating the base colour
/// leaves a quadratic in the metalness.
PbrMaterial metallicRoughnessOf(const glm::vec3& diffuse, const SpecularGlossiness& given)
{
    constexpr float d = dielectricReflectance;
    const glm::vec3 scattered = scatteredOf(diffuse, given);
    const float reflected = luminanceOf(given.specular);
    const float b = luminanceOf(scattered) + reflected - 2 * d;
    const float metallic =
        reflected <= d ? 0 : std::clamp((std::sqrt(b * b + 4 * d * (reflected - d)) - b) / (2 * d), 0.0f, 1.0f);
    // The sum of the two equations holds for each channel, and needs no division by a small number.
    const glm::vec3 base = metallic == 0 ? scattered : scattered + given.specular - d * (1 - metallic);
    return {glm::clamp(base, 0.0f, 1.0f), metallic, 1 - given.glossiness};
}

/// Tables stand in for the sRGB curve, which is too slow for millions of texels.
glm::vec3 decodedTexel(const glm::u8vec4& texel)
{
    static const auto table = [] {
        std::array<float, 256> values{};
        for (std::size_t i = 0; i < values.size(); ++i)
            values[i] = glm::convertSRGBToLinear(glm::vec3(float(i) / 255)).r;
        return values;
    }();
    return {table[texel.r], table[texel.g], table[texel.b]};
}

glm::u8vec3 encodedTexel(const glm::vec3& color)
{
    constexpr int steps = 8191;
    static const auto table = [] {
        std::array<std::uint8_t, steps + 1> bytes{};
        for (std::size_t i = 0; i < bytes.size(); ++i)
            bytes[i] = std::uint8_t(std::lround(255 * glm::convertLinearToSRGB(glm::vec3(float(i) / steps)).r));
        return bytes;
    }();
    const glm::ivec3 step = color * float(steps) + 0.5f;
    return {table[step.r], table[step.g], table[step.b]};
}

/// Returns the base colour map and the metallic-roughness map, with the factors multiplied in. One image may be null.
std::pair<QImage, QImage> convertedMaps(const QImage& diffuseMap, const QImage& specularMap, const glm::vec3& diffuse,
                                        const SpecularGlossiness& factors)
{
    const QSize size = diffuseMap.size().expandedTo(specularMap.size());
    std::pair maps(stretchedOrWhite(diffuseMap, size), stretchedOrWhite(specularMap, size));
    auto* colors = reinterpret_cast<glm::u8vec4*>(maps.first.bits());
    auto* others = reinterpret_cast<glm::u8vec4*>(maps.second.bits());
    if (!colors || !others)
        throw std::bad_alloc();
    inParallel(size.height(), ignoreProgress, [&](std::size_t row) {
        for (std::size_t i = row * size.width(); i < (row + 1) * size.width(); ++i) {
            const PbrMaterial pbr =
                metallicRoughnessOf(diffuse * decodedTexel(colors[i]), {factors.specular * decodedTexel(others[i]),
                                                                        factors.glossiness * float(others[i].a) / 255});
            colors[i] = {encodedTexel(pbr.baseColor), colors[i].a};
            others[i] = 255.0f * glm::vec4(1, pbr.roughness, pbr.metallic, 1) + 0.5f;
        }
    });
    return maps;
}

QImage meanTexelOf(const QImage& image)
{
    const glm::vec4 mean = meanOf(image);
    QImage texel(1, 1, QImage::Format_RGBA8888);
    texel.fill(QColor::fromRgbF(mean.r, mean.g, mean.b, mean.a));
    return texel;
}

} // namespace

void SpecularGlossinessConverter::convert(ModelMaterial& material, const SpecularGlossiness& factors)
{
    TextureMap& color = material.map(MapKind::Color);
    TextureMap& other = material.map(MapKind::MetallicRoughness);
    const glm::vec3 diffuse = material.pbr.baseColor;
    // A non-metal's base colour is proportional to its diffuse one, so its colour map can stay as it is.
    if (other.image.isNull() && (color.image.isNull() || luminanceOf(factors.specular) <= dielectricReflectance)) {
        material.pbr = metallicRoughnessOf(diffuse, factors);
        return;
    }
    const auto converted = [&](const QImage& diffuseMap, const QImage& specularMap) {
        const glm::vec3& specular = factors.specular;
        const auto [place, isNew] = m_maps.try_emplace(
            {diffuseMap.cacheKey(),
             specularMap.cacheKey(),
             {diffuse.r, diffuse.g, diffuse.b, specular.r, specular.g, specular.b, factors.glossiness}});
        if (isNew)
            place->second = convertedMaps(diffuseMap, specularMap, diffuse, factors);
        return place->second;
    };
    const QImage diffuseMap = color.image;
    const QImage specularMap = other.image;
    if (diffuseMap.isNull())
        color = other;
    if (specularMap.isNull())
        other = color;
    if (color.uvSet == other.uvSet && color.transform == other.transform) {
        std::tie(color.image, other.image) = converted(diffuseMap, specularMap);
    } else {
        // The two maps' texels do not lie on each other, so each is combined with the other's mean.
        color.image = converted(diffuseMap, meanTexelOf(specularMap)).first;
        other.image = converted(meanTexelOf(diffuseMap), specularMap).second;
    }
    material.pbr = {glm::vec3(1), 1, 1};
}

void fadeVertexColors(Mesh& mesh, const ModelMaterial& material, const SpecularGlossiness& factors)
{
    const auto mean = [&](MapKind kind) {
        return glm::convertSRGBToLinear(glm::vec3(meanOf(material.map(kind).image)));
    };
    const SpecularGlossiness typical{factors.specular * mean(MapKind::MetallicRoughness)};
    const glm::vec3 diffuse = material.pbr.baseColor * mean(MapKind::Color);
    const glm::vec3 base = metallicRoughnessOf(diffuse, typical).baseColor;
    const glm::vec3 share = glm::clamp(1.0f - scatteredOf(diffuse, typical) / glm::max(base, 1e-6f), 0.0f, 1.0f);
    for (Vertex& vertex : mesh.vertices)
        vertex.color = glm::round(glm::mix(glm::vec4(vertex.color), glm::vec4(0xffff), glm::vec4(share, 0)));
}

} // namespace chiaro
