#pragma once

#include "model/geometry/material.h"
#include "model/io/assimp/assimp_reader.h"

#include <optional>

namespace chiaro {

/// The purposes that a file's texture maps can have. The first six match MapKind, and the others are packed into those.
enum class MapRole { Color, Normal, Specular, Roughness, Emissive, Occlusion, Metallic, Opacity, Transmission };
constexpr int mapRoleCount = 9;

struct MapSource {
    bool isPresent = false;
    QString reference;  ///< This is empty for a map that is present in a form that Assimp cannot read.
    TextureMap mapping; ///< Its image is still null.
};

/// One of a file's materials, before its images are read.
class MaterialSource {
public:
    /// `gltf` is the material's JSON, where that is known.
    MaterialSource(const aiMaterial& material, QJsonObject gltf, const SourceFile& file);

    const aiMaterial& assimp() const { return *m_material; }
    const QJsonObject& gltf() const { return m_gltf; }
    const MapSource& map(MapRole role) const { return m_maps.at(std::size_t(role)); }

    /// The mesh's texture coordinate channel that fills each entry of Vertex::uv.
    const std::array<std::optional<unsigned>, 2>& uvChannels() const { return m_uvChannels; }

    // The three arguments are what one of Assimp's AI_MATKEY macros stands for.
    std::optional<float> number(const char* key, unsigned type, unsigned index) const;
    std::optional<glm::vec3> color(const char* key, unsigned type, unsigned index) const;
    /// Reads a number and clamps it to the range from 0 to 1.
    float unitNumber(const char* key, unsigned type, unsigned index, float fallback) const;

private:
    void assignUvSets();

    const aiMaterial* m_material;
    QJsonObject m_gltf;
    std::array<MapSource, mapRoleCount> m_maps;
    std::array<std::optional<unsigned>, 2> m_uvChannels;
};

/// Returns one source for each of Assimp's materials, in the same order.
std::vector<MaterialSource> materialSources(const SourceFile& file);

/// A reference with this prefix names a glTF image by its index. It is used for maps that Assimp does not read.
constexpr QLatin1StringView gltfImagePrefix("*image ");

} // namespace chiaro
