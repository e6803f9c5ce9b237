#pragma once

#include "model/geometry/material.h"
#include "model/io/assimp/assimp_reader.h"

#include <optional>

namespace chiaro {

/// The purposes that a file's texture maps can have. The first six match MapKind, and the others are packed into those.
enum class MapRole { Color, Normal, Specular, Roughness, Emissive, Occlusion, Metallic, Opacity };
constexpr int mapRoleCount = 8;

struct MapSource {
    QString reference;  ///< This is empty if the material has no such map.
    TextureMap mapping; ///< Its image is still null.
    MtlMap options{};   ///< These have their defaults except in OBJ.

    bool isPresent() const { return !reference.isEmpty(); }
};

/// One of a file's materials, before its images are read.
class MaterialSource {
public:
    MaterialSource(const aiMaterial& material, const SourceFile& file);

    const aiMaterial& assimp() const { return *m_material; }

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

    std::array<MapSource, mapRoleCount> m_maps;
    std::array<std::optional<unsigned>, 2> m_uvChannels;
};

/// Returns one source for each of Assimp's materials, in the same order.
std::vector<MaterialSource> materialSources(const SourceFile& file);

} // namespace chiaro
