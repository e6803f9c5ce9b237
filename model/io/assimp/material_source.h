#pragma once

#include "model/geometry/material.h"
#include "model/io/assimp/assimp_reader.h"

#include <optional>

namespace chiaro {

/// What a file's maps stand for. The first are those of MapKind; the others are folded into them.
enum class MapRole { Color, Normal, Specular, Roughness, Emissive, Occlusion, Metallic, Opacity, Transmission };
constexpr int mapRoleCount = 9;

struct MapSource {
    bool isPresent = false;
    QString reference;  ///< Empty, though present, for a form that Assimp cannot hand over.
    TextureMap mapping; ///< Without its image.
};

/// One of a file's materials, before its images are read.
class MaterialSource {
public:
    /// `gltf` is the material's JSON, where that is known.
    MaterialSource(const aiMaterial& material, QJsonObject gltf, const SourceFile& file);

    const aiMaterial& assimp() const { return *m_material; }
    const QJsonObject& gltf() const { return m_gltf; }
    const MapSource& map(MapRole role) const { return m_maps.at(std::size_t(role)); }

    /// Which of a mesh's sets of texture coordinates goes into each of Vertex::uv.
    const std::array<std::optional<unsigned>, 2>& uvChannels() const { return m_uvChannels; }

    // The three arguments are what one of Assimp's AI_MATKEY macros stands for.
    std::optional<float> number(const char* key, unsigned type, unsigned index) const;
    std::optional<glm::vec3> color(const char* key, unsigned type, unsigned index) const;
    /// Within 0 to 1.
    float share(const char* key, unsigned type, unsigned index, float otherwise) const;

private:
    void assignUvSets();

    const aiMaterial* m_material;
    QJsonObject m_gltf;
    std::array<MapSource, mapRoleCount> m_maps;
    std::array<std::optional<unsigned>, 2> m_uvChannels;
};

/// One for each of Assimp's materials.
std::vector<MaterialSource> materialSources(const SourceFile& file);

/// Starts a reference to a glTF image by its index, for a map that Assimp does not know.
constexpr QLatin1StringView gltfImagePrefix("*image ");

} // namespace chiaro
