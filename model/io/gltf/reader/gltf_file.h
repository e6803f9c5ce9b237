#pragma once

#include "model/base/messages.h"

#include <QJsonArray>
#include <QJsonObject>
#include <glm/glm.hpp>
#include <tiny_gltf.h>

#include <optional>

namespace chiaro {

/// Where a buffer's or an image's bytes are.
struct GltfResource {
    QString uri;                    ///< The file's name as it is written, or empty if the resource is embedded.
    std::optional<QByteArray> data; ///< What a "data:" URI held.
    int bufferView = -1;
};

/// A .gltf or .glb file as tinygltf parses it. None of its indices, sizes and numbers has been checked.
struct GltfFile {
    tinygltf::Model gltf; ///< It has no buffers, images or animations.
    /// These two are kept from tinygltf, which would load them at once, without relinks or meshopt's empty buffers.
    std::vector<GltfResource> buffers;
    std::vector<GltfResource> images;
    QByteArray bytes;           ///< The whole of a .glb file. It is empty for a .gltf file.
    QByteArrayView binaryChunk; ///< It points into `bytes`.
    QString lightsFailure;      ///< Why the lights and cameras could not be parsed, if they could not.
};

/// Returns nothing for glTF 1.0, which is another format. Throws Error.
std::optional<GltfFile> parseGltfFile(const QString& path);

Error damagedGltf(const QString& detail);

/// Returns an item of one of the file's lists, which `listName` names. Throws Error if there is no such item.
template <typename Item>
const Item& itemAt(const std::vector<Item>& items, int index, const char* listName)
{
    if (index < 0 || index >= std::ssize(items))
        throw damagedGltf(IoText::tr("it refers to %1[%2], which it does not hold").arg(listName).arg(index));
    return items[index];
}

/// Converts extensions and extras to JSON values, which are safe to read whatever their type.
QJsonValue jsonOf(const tinygltf::Value& value);

/// The result is null if there is no such extension.
QJsonValue extensionIn(const tinygltf::ExtensionMap& extensions, const char* name);

/// Reads an array of numbers. `fallback` supplies those that are absent.
template <glm::length_t size>
glm::vec<size, float> vectorIn(const QJsonValue& array, glm::vec<size, float> fallback)
{
    for (int i = 0; i < size; ++i)
        fallback[i] = float(std::clamp(array[i].toDouble(fallback[i]), -1e30, 1e30));
    return fallback;
}

} // namespace chiaro
