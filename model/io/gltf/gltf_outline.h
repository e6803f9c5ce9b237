#pragma once

#include <QHash>
#include <QJsonObject>

namespace chiaro {

/// These two extract and replace the JSON of a .gltf or .glb file.
QByteArray gltfJsonOf(const QByteArray& file);
QByteArray withGltfJson(QByteArray file, const QByteArray& json);

/// Reads a glTF file's JSON without its geometry and images, to recover what Assimp drops or gets wrong. Throws Error.
QJsonObject readGltfOutline(const QString& path);

/// A warning for each extension that the file uses and that has no effect here.
QStringList extensionWarnings(const QJsonObject& outline);

/// The materials by name, since Assimp numbers them in its own order. A name that repeats maps to an empty object.
QHash<QString, QJsonObject> gltfMaterialsByName(const QJsonObject& outline);

/// The encoded images of a self-contained file, by their index. Throws Error.
QHash<int, QByteArray> embeddedGltfImages(const QString& path);

} // namespace chiaro
