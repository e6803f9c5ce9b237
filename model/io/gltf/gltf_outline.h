#pragma once

#include <QHash>
#include <QJsonObject>

namespace chiaro {

/// The JSON of a .gltf or .glb file, and that file with other JSON in its place.
QByteArray gltfJsonOf(const QByteArray& file);
QByteArray withGltfJson(QByteArray file, const QByteArray& json);

/// A glTF or GLB file's JSON without its geometry and images, for what Assimp drops or gets wrong. Throws Error.
QJsonObject readGltfOutline(const QString& path);

/// A warning for each extension that the file uses and that has no effect here.
QStringList extensionWarnings(const QJsonObject& outline);

/// The materials whose names tell them apart, since Assimp numbers them in an order of its own.
QHash<QString, QJsonObject> gltfMaterialsByName(const QJsonObject& outline);

/// The encoded images of a file that embeds everything, by their index. Throws Error.
QHash<int, QByteArray> embeddedGltfImages(const QString& path);

} // namespace chiaro
