#pragma once

#include "model/geometry/material.h"
#include "model/io/gltf/reader/gltf_file.h"
#include "model/io/gltf/reader/specular_glossiness.h"

#include <QHash>

namespace chiaro {

/// One of a glTF file's materials, before its images are read.
struct GltfMaterial {
    static constexpr int unreadableImage = -1;

    ModelMaterial values;
    /// For each kind of map that the material has, the index of its image.
    std::map<MapKind, int> images;
    /// For each entry of Vertex::uv that the maps use, the n of the TEXCOORD_n that fills it.
    std::vector<int> texCoords;
    /// If it is set, the base colour and its map are the diffuse ones, and the metallic-roughness map is the
    /// specular-glossiness one.
    std::optional<SpecularGlossiness> specularGlossiness;
    QJsonObject extras;
    QStringList warnings;

    bool hasMap(MapKind kind) const { return images.contains(kind); }
};

/// Returns the file's materials, followed by glTF's default one. Throws Error.
std::vector<GltfMaterial> readGltfMaterials(const tinygltf::Model& gltf);

/// The index of a primitive's material in the result of readGltfMaterials(). Throws Error.
int gltfMaterialIndex(const tinygltf::Model& gltf, const tinygltf::Primitive& primitive);

/// Returns the material's values with the decoded `images`, which are keyed by their index.
ModelMaterial withImages(const GltfMaterial& source, const QHash<int, QImage>& images);

/// Completes a material with its images, and with the values that depend on them.
ModelMaterial finishedMaterial(const GltfMaterial& source, const QHash<int, QImage>& images,
                               SpecularGlossinessConverter& converter);

} // namespace chiaro
