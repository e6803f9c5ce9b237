#include "model/io/assimp/materials.h"

#include "model/base/messages.h"
#include "model/io/assimp/textures.h"
#include "model/io/import/map_images.h"

namespace chiaro {
namespace {

/// Converts one of Assimp's materials, allowing for the conventions of the file's format.
class MaterialConverter {
public:
    MaterialConverter(const MaterialSource& source, SourceFormat format, const QHash<QString, QImage>& images,
                      MapPacker& packer)
        : m_source(source), m_format(format), m_images(images), m_packer(packer)
    {
    }

    ModelMaterial convert(bool hasVertexColors, QStringList& warnings)
    {
        m_result.name = toQString(m_source.assimp().GetName());
        setMaps(warnings);
        // When an FBX or COLLADA material has a colour map, its vertex colours are usually masks for a game's shaders.
        const bool mayBeMasks = m_format == SourceFormat::Fbx || m_format == SourceFormat::Collada;
        m_result.usesVertexColors = hasVertexColors && !(mayBeMasks && has(MapKind::Color));
        setReflectance();
        setEmission();

        setOpacity();
        return m_result;
    }

private:
    QImage imageOf(MapRole role) const
    {
        const MapSource& map = m_source.map(role);
        const QImage image = m_images.value(map.reference);
        const bool holdsNumbers = role == MapRole::Roughness || role == MapRole::Metallic || role == MapRole::Opacity;
        return role == MapRole::Normal ? image
                                       : m_packer.adjusted(image, holdsNumbers ? map.options.channel : '\0',
                                                           map.options.base, map.options.gain);
    }

    bool has(MapKind kind) const { return !m_result.map(kind).image.isNull(); }

    /// If there is no map of this kind yet, it takes the coordinates, transform and wrapping of the map for `role`.
    void setImage(MapKind kind, const QImage& image, MapRole role)
    {
        if (!has(kind))
            m_result.map(kind) = m_source.map(role).mapping;
        m_result.map(kind).image = image;
    }

    void setMaps(QStringList& warnings)
    {
        for (int kind = 0; kind < int(MapKind::Transmission); ++kind)
            setImage(MapKind(kind), imageOf(MapRole(kind)), MapRole(kind));
        setImage(MapKind::MetallicRoughness,
                 m_packer.metallicRoughness(imageOf(MapRole::Metallic), imageOf(MapRole::Roughness)),
                 MapRole::Metallic);
        m_result.normalScale = m_source.map(MapRole::Normal).options.bumpScale;
        if (has(MapKind::Normal) && m_source.assimp().GetTextureCount(aiTextureType_NORMALS) == 0 &&
            !looksLikeNormalMap(imageOf(MapRole::Normal))) {
            m_result.map(MapKind::Normal) = {};
            warnings << IoText::tr("The height map %1 is not used: bake it into a normal map")
                            .arg(m_source.map(MapRole::Normal).reference);
        }
    }

    /// Returns the factor that multiplies a map. Only OBJ tints a map by the colour; in other formats the map
    /// replaces it. A black tint in an OBJ file is never intended, so it is ignored.
    glm::vec3 mapFactor(const glm::vec3& color, bool isMapped) const
    {
        const bool tints = m_format == SourceFormat::Obj && color != glm::vec3(0);
        return isMapped && !tints ? glm::vec3(1) : color;
    }

    Material phongAsGiven() const
    {
        Material phong;
        const bool isPainted = has(MapKind::Color) || m_result.usesVertexColors;
        if (m_result.name == AI_DEFAULT_MATERIAL_NAME && !has(MapKind::Color)) {
            phong.ambient = phong.diffuse = isPainted ? glm::vec3(1) : phong.diffuse;
            return phong;
        }
        phong.diffuse = mapFactor(m_source.color(AI_MATKEY_COLOR_DIFFUSE).value_or(phong.diffuse), isPainted);

        // Exporters fill the ambient colour with black, white or some grey, whatever the surface.
        const glm::vec3 ambient = m_source.color(AI_MATKEY_COLOR_AMBIENT).value_or(glm::vec3(0));
        phong.ambient = ambient == glm::vec3(ambient.r) ? phong.diffuse : ambient;

        // An exponent of 0 stands for "no highlight", but would spread one over the whole surface.
        const float shininess = m_source.number(AI_MATKEY_SHININESS).value_or(0);
        const float strength = std::clamp(m_source.number(AI_MATKEY_SHININESS_STRENGTH).value_or(1), 0.0f, 100.0f);
        phong.specular = glm::vec3(0);
        if (shininess > 0) {
            const glm::vec3 specular = m_source.color(AI_MATKEY_COLOR_SPECULAR).value_or(glm::vec3(0));
            phong.specular = strength * mapFactor(specular, has(MapKind::Specular));
            phong.shininess = std::min(shininess, 10000.0f);
        }
        return phong;
    }

    void setReflectance()
    {
        PbrMaterial& pbr = m_result.pbr;
        const std::optional<glm::vec3> base = m_source.color(AI_MATKEY_BASE_COLOR);
        const bool isPbr = base && !m_source.number(AI_MATKEY_GLOSSINESS_FACTOR);
        if (isPbr) {
            pbr.baseColor = mapFactor(*base, has(MapKind::Color));
            pbr.roughness = 1;
        } else {
            m_result.phong = phongAsGiven();
            pbr = pbrFrom(m_result.phong);
        }
        // OBJ files may give Pr and Pm beside the Phong values. Assimp reports 0 for one that is absent.
        if (isPbr || m_format == SourceFormat::Obj) {
            pbr.metallic = m_source.unitNumber(AI_MATKEY_METALLIC_FACTOR, 0);
            if (const float given = m_source.unitNumber(AI_MATKEY_ROUGHNESS_FACTOR, pbr.roughness); isPbr || given > 0)
                pbr.roughness = given;
        }
        pbr.metallic = imageOf(MapRole::Metallic).isNull() ? pbr.metallic : 1;
        pbr.roughness = imageOf(MapRole::Roughness).isNull() ? pbr.roughness : 1;
        if (isPbr) {
            const glm::vec4 mean = meanOf(m_result.map(MapKind::MetallicRoughness).image);
            m_result.phong = phongFrom({pbr.baseColor, pbr.metallic * mean.b, pbr.roughness * mean.g});
        }
    }

    void setEmission()
    {
        // Without its map, which is mostly black, an emissive factor would make the whole surface glow.
        if (m_source.map(MapRole::Emissive).isPresent() && !has(MapKind::Emissive))
            return;
        m_result.emissive =
            mapFactor(m_source.color(AI_MATKEY_COLOR_EMISSIVE).value_or(glm::vec3(0)), has(MapKind::Emissive));
    }

    void setOpacity()
    {
        // Only OBJ has an agreed meaning for an opacity of 0. Even there, exporters write it to let a map decide alone.
        const bool mayBeClear = m_format == SourceFormat::Obj && !m_source.map(MapRole::Opacity).isPresent();
        if (const float opacity = m_source.unitNumber(AI_MATKEY_OPACITY, 1);
            (opacity > 0 || mayBeClear) && opacity < 1) {
            m_result.opacity = opacity;
            m_result.alphaMode = AlphaMode::Blend;
        }
        if (const QImage map = imageOf(MapRole::Opacity); !map.isNull()) {
            setImage(MapKind::Color, m_packer.withOpacity(imageOf(MapRole::Color), map), MapRole::Opacity);
            const bool cutsOut = m_result.opacity == 1 && isCutOut(m_result.map(MapKind::Color).image);
            m_result.alphaMode = cutsOut ? AlphaMode::Mask : AlphaMode::Blend;
        }
    }

    const MaterialSource& m_source;
    SourceFormat m_format;
    const QHash<QString, QImage>& m_images;
    MapPacker& m_packer;
    ModelMaterial m_result;
};

bool hasVertexColors(const Mesh& mesh)
{
    return std::ranges::any_of(mesh.vertices, [](const Vertex& vertex) { return vertex.color != Vertex().color; });
}

} // namespace

void importMaterials(const SourceFile& file, const std::vector<MaterialSource>& sources, Model& model,
                     QStringList& warnings, const Progress& progress)
{
    QStringList references;
    std::vector<bool> isUsed(sources.size());
    std::vector<bool> isPainted(sources.size());
    for (const Mesh& mesh : model.meshes) {
        isUsed[mesh.material] = true;
        isPainted[mesh.material] = isPainted[mesh.material] || hasVertexColors(mesh);
        const MaterialSource& source = sources[mesh.material];
        for (int role = 0; role < mapRoleCount; ++role)
            if (const MapSource& map = source.map(MapRole(role)); map.isPresent())
                references << map.reference;
    }
    const QHash<QString, QImage> images = loadTextures(file, references, model, progress);

    MapPacker packer;
    model.materials.resize(sources.size());
    for (std::size_t i = 0; i < sources.size(); ++i)
        if (isUsed[i])
            model.materials[i] =
                MaterialConverter(sources[i], file.format, images, packer).convert(isPainted[i], warnings);
}

} // namespace chiaro
