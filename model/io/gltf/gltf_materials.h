#pragma once

#include "model/base/progress.h"
#include "model/geometry/material.h"
#include "model/io/gltf/gltf_builder.h"
#include "model/scene/names.h"

namespace chiaro {

/// Adds materials to a glTF file. An image that several of them use is stored once.
class GltfMaterials {
public:
    explicit GltfMaterials(GltfBuilder& builder) : m_builder(builder) {}

    /// Returns the material's index in the file.
    int add(const ModelMaterial& material);

    /// Stores the images of all added materials as PNG. Throws Error, or whatever `progress` throws.
    void finish(const Progress& progress);

private:
    int textureFor(const TextureMap& map);
    template <typename Info>
    void link(Info& info, const TextureMap& map);
    tinygltf::Value extensionMap(const TextureMap& map);

    GltfBuilder& m_builder;
    /// Names are kept unique, because many engines find a material by its name.
    UniqueNames m_names;
    std::vector<QImage> m_images;
    QHash<qint64, int> m_imageByKey;
    std::map<std::array<int, 5>, int> m_textures; ///< The key is the image and the sampler's four codes.
};

} // namespace chiaro
