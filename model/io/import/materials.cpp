#include "model/io/import/materials.h"

#include "model/io/import/textures.h"
#include "model/io/messages.h"

#include <optional>

namespace chiaro {
namespace {

// The three arguments after the material are what one of Assimp's AI_MATKEY macros stands for.
std::optional<float> numberIn(const aiMaterial& material, const char* key, unsigned type, unsigned index)
{
    float number = 0;
    if (material.Get(key, type, index, number) != AI_SUCCESS || !std::isfinite(number))
        return std::nullopt;
    return number;
}

std::optional<glm::vec3> colorIn(const aiMaterial& material, const char* key, unsigned type, unsigned index)
{
    aiColor3D color;
    if (material.Get(key, type, index, color) != AI_SUCCESS || !std::isfinite(color.r + color.g + color.b))
        return std::nullopt;
    return glm::max(toVec3(color), 0.0f);
}

bool hasMap(const aiMaterial& material, aiTextureType type)
{
    return material.GetTextureCount(type) > 0;
}

/// The reference to the first of these maps that the material has; empty if it has none.
QString mapReference(const aiMaterial& material, aiTextureType preferred, aiTextureType other)
{
    aiString path;
    material.GetTexture(hasMap(material, preferred) ? preferred : other, 0, &path);
    return toQString(path);
}

Material phongFromMetallicRoughness(const aiMaterial& source, const glm::vec3& base)
{
    float metallic = std::clamp(numberIn(source, AI_MATKEY_METALLIC_FACTOR).value_or(0), 0.0f, 1.0f);
    float roughness = std::clamp(numberIn(source, AI_MATKEY_ROUGHNESS_FACTOR).value_or(1), 0.0f, 1.0f);
    // Under a map the factors are only upper bounds, and mostly 1.
    if (hasMap(source, aiTextureType_UNKNOWN) || hasMap(source, aiTextureType_DIFFUSE_ROUGHNESS)) {
        metallic /= 2;
        roughness /= 2;
    }
    return phongFrom({base, metallic, roughness});
}

Material phongAsGiven(const aiMaterial& source, SourceFormat format, bool textured)
{
    Material phong;
    phong.diffuse = colorIn(source, AI_MATKEY_COLOR_DIFFUSE).value_or(phong.diffuse);
    // Only OBJ and glTF tint a map; elsewhere it takes the colour's place. Black under a map is never meant.
    const bool tints = format == SourceFormat::Obj || format == SourceFormat::Gltf;
    if (textured && (!tints || phong.diffuse == glm::vec3(0)))
        phong.diffuse = glm::vec3(1);

    // Exporters fill the ambient colour with black, white or some grey, whatever the surface.
    const glm::vec3 ambient = colorIn(source, AI_MATKEY_COLOR_AMBIENT).value_or(glm::vec3(0));
    phong.ambient = ambient == glm::vec3(ambient.r) ? phong.diffuse : ambient;

    // An exponent of 0 stands for "no highlight", but would spread one over the whole surface.
    const float shininess = numberIn(source, AI_MATKEY_SHININESS).value_or(0);
    const float strength = std::max(0.0f, numberIn(source, AI_MATKEY_SHININESS_STRENGTH).value_or(1));
    phong.specular = glm::vec3(0);
    if (shininess > 0) {
        phong.specular = strength * colorIn(source, AI_MATKEY_COLOR_SPECULAR).value_or(glm::vec3(0));
        phong.shininess = std::min(shininess, 10000.0f);
    }
    return phong;
}

Material phongOf(const aiMaterial& source, SourceFormat format, bool textured)
{
    const std::optional<glm::vec3> base = colorIn(source, AI_MATKEY_BASE_COLOR);
    if (base && !numberIn(source, AI_MATKEY_GLOSSINESS_FACTOR))
        return phongFromMetallicRoughness(source, *base);
    if (source.GetName() == aiString(AI_DEFAULT_MATERIAL_NAME) && !textured)
        return {};
    return phongAsGiven(source, format, textured);
}

/// OBJ files give normal maps and height maps under one keyword. A normal map is lavender on average.
bool looksLikeNormalMap(const QImage& image)
{
    if (image.isNull())
        return false;
    const QRgb mean = image.scaled(16, 16).scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0);
    constexpr int margin = 40;
    return qBlue(mean) > std::max(qRed(mean), qGreen(mean)) + margin;
}

QString colorMapReference(const aiMaterial& material)
{
    return mapReference(material, aiTextureType_DIFFUSE, aiTextureType_BASE_COLOR);
}

QString normalMapReference(const aiMaterial& material)
{
    return mapReference(material, aiTextureType_NORMALS, aiTextureType_HEIGHT);
}

ModelMaterial convertMaterial(const aiMaterial& source, SourceFormat format, const QHash<QString, QImage>& images)
{
    ModelMaterial material;
    material.name = toQString(source.GetName());
    material.map(MapKind::Color).image = images.value(colorMapReference(source));
    material.phong = phongOf(source, format, !material.map(MapKind::Color).image.isNull());
    material.pbr = pbrFrom(material.phong);
    const QImage bumps = images.value(normalMapReference(source));
    if (hasMap(source, aiTextureType_NORMALS) || looksLikeNormalMap(bumps))
        material.map(MapKind::Normal).image = bumps;
    // Without its map, which is mostly black, an emissive factor would make the whole surface glow.
    if (!hasMap(source, aiTextureType_EMISSIVE))
        material.emissive = colorIn(source, AI_MATKEY_COLOR_EMISSIVE).value_or(glm::vec3(0));
    return material;
}

} // namespace

std::vector<ModelMaterial> importMaterials(const SourceFile& file, const std::vector<Mesh>& meshes,
                                           QStringList& filesRead, QStringList& warnings, const Progress& progress)
{
    const aiScene& scene = *file.scene;
    QStringList references;
    for (const Mesh& mesh : meshes) {
        const aiMaterial& material = *scene.mMaterials[mesh.material];
        references << colorMapReference(material) << normalMapReference(material);
        if (hasMap(material, aiTextureType_DIFFUSE) && colorMapReference(material).isEmpty())
            warnings << IoText::tr("The texture of the material \"%1\" is in a form that cannot be read, such as KTX2")
                            .arg(toQString(material.GetName()));
    }
    references.removeAll(QString());
    const QHash<QString, QImage> images = loadTextures(file, references, filesRead, warnings, progress);

    std::vector<ModelMaterial> materials(scene.mNumMaterials);
    for (std::size_t i = 0; i < materials.size(); ++i)
        materials[i] = convertMaterial(*scene.mMaterials[i], file.format, images);
    return materials;
}

UvMapping uvMapping(const aiMaterial& material)
{
    int channel = 0;
    material.Get(AI_MATKEY_UVWSRC_DIFFUSE(0), channel);
    aiUVTransform given;
    material.Get(AI_MATKEY_UVTRANSFORM_DIFFUSE(0), given);
    // Assimp restates KHR_texture_transform from the bottom left, turning about the middle, and its own step for
    // applying that misplaces scaled maps. This recovers the extension's offset and builds the extension's matrix.
    const glm::vec2 scale(given.mScaling.x, given.mScaling.y);
    const float cosine = std::cos(given.mRotation);
    const float sine = -std::sin(given.mRotation);
    const glm::vec2 offset(given.mTranslation.x - scale.x * (sine - cosine + 1) / 2,
                           1 - given.mTranslation.y + scale.y * (sine + cosine - 3) / 2);
    return {unsigned(channel),
            {scale.x * glm::vec3(cosine, -sine, 0), scale.y * glm::vec3(sine, cosine, 0), glm::vec3(offset, 1)}};
}

} // namespace chiaro
