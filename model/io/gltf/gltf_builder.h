#pragma once

#include <QJsonValue>
#include <glm/gtc/quaternion.hpp>
#include <tiny_gltf.h>

namespace chiaro {

/// Builds a glTF file that has one scene and one buffer.
class GltfBuilder {
public:
    GltfBuilder();

    tinygltf::Model gltf;

    /// These return the new item's index.
    int addView(QByteArrayView bytes, int target = 0);
    int addRootNode(tinygltf::Node node);

    void useExtension(const std::string& name);

    /// Returns the bytes of a .glb file, or of a .gltf file that embeds its buffer. Throws Error.
    QByteArray finish(bool binary) const;
};

template <typename Item>
int appended(std::vector<Item>& items, Item item)
{
    items.push_back(std::move(item));
    return int(items.size()) - 1;
}

template <glm::length_t size, typename Number>
std::vector<double> gltfNumbers(const glm::vec<size, Number>& vector)
{
    return {&vector.x, &vector.x + size};
}

tinygltf::Node gltfNode(const QString& name, const glm::dvec3& position, const glm::dquat& orientation,
                        const glm::dvec3& scale = glm::dvec3(1));

/// Converts JSON to the type in which tinygltf holds extensions and extras.
tinygltf::Value gltfValue(const QJsonValue& json);

} // namespace chiaro
