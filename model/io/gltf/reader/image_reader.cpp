#include "model/io/gltf/reader/image_reader.h"

#include "model/io/import/texture_loader.h"

namespace chiaro {
namespace {

/// The textures that count towards the numbering of embedded images, in order. An absent one is -1.
std::vector<int> numberedTextures(const tinygltf::Material& material)
{
    static constexpr std::array<std::pair<const char*, const char*>, 9> extensionMaps{{
        {"KHR_materials_pbrSpecularGlossiness", "diffuseTexture"},
        {"KHR_materials_pbrSpecularGlossiness", "specularGlossinessTexture"},
        {"KHR_materials_sheen", "sheenColorTexture"},
        {"KHR_materials_sheen", "sheenRoughnessTexture"},
        {"KHR_materials_clearcoat", "clearcoatTexture"},
        {"KHR_materials_clearcoat", "clearcoatRoughnessTexture"},
        {"KHR_materials_clearcoat", "clearcoatNormalTexture"},
        {"KHR_materials_transmission", "transmissionTexture"},
        {"KHR_materials_volume", "thicknessTexture"},
    }};
    std::vector<int> textures{material.pbrMetallicRoughness.baseColorTexture.index,
                              material.pbrMetallicRoughness.metallicRoughnessTexture.index,
                              material.normalTexture.index, material.occlusionTexture.index,
                              material.emissiveTexture.index};
    for (const auto& [extension, key] : extensionMaps)
        textures.push_back(extensionIn(material.extensions, extension)[key]["index"].toInt(-1));
    return textures;
}

/// Embedded images are called "*0", "*1" and so on, in the order in which the scene first uses them. Documents relink
/// images by these names, so the order must never change.
QHash<int, QString> embeddedImageNames(const GltfFile& file, const GltfNodeTree& tree)
{
    const tinygltf::Model& gltf = file.gltf;
    QHash<int, QString> names;
    std::set<int> meshes{-1};
    std::set<int> materials{-1};
    for (const int node : tree.childrenFirst) {
        if (!meshes.insert(std::max(gltf.nodes[node].mesh, -1)).second)
            continue;
        for (const tinygltf::Primitive& primitive : itemAt(gltf.meshes, gltf.nodes[node].mesh, "meshes").primitives) {
            if (!materials.insert(std::max(primitive.material, -1)).second)
                continue;
            for (const int texture : numberedTextures(itemAt(gltf.materials, primitive.material, "materials"))) {
                const int image =
                    texture >= 0 && texture < std::ssize(gltf.textures) ? gltf.textures[texture].source : -1;
                if (image >= 0 && image < std::ssize(file.images) && file.images[image].uri.isEmpty() &&
                    !names.contains(image))
                    names.insert(image, QString("*%1").arg(names.size()));
            }
        }
    }
    return names;
}

} // namespace

QHash<int, QImage> readGltfImages(const GltfFile& file, const GltfBufferViews& views, const GltfNodeTree& tree,
                                  const std::set<int>& wanted, const ImportRequest& request, AssetContents& contents,
                                  const Progress& progress)
{
    const QHash<int, QString> names = embeddedImageNames(file, tree);
    std::vector<TextureSource> sources;
    for (const int index : wanted) {
        const GltfResource& image = itemAt(file.images, index, "images");
        if (!image.uri.isEmpty()) {
            sources.push_back({image.uri});
            continue;
        }
        const QByteArrayView bytes = image.data ? QByteArrayView(*image.data) : views.bytes(image.bufferView);
        sources.push_back(
            {names.value(index, QString("*image %1").arg(index)), QByteArray::fromRawData(bytes.data(), bytes.size())});
    }
    const QHash<QString, QImage> decoded = loadTextures(request.path, request.relinks, sources, contents, progress);
    QHash<int, QImage> images;
    auto source = sources.begin();
    for (const int index : wanted)
        images.insert(index, decoded.value(source++->reference));
    return images;
}

} // namespace chiaro
