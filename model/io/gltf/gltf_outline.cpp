#include "model/io/gltf/gltf_outline.h"

#include "model/base/file_access.h"
#include "model/base/messages.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QtEndian>
#include <tiny_gltf.h>

namespace chiaro {
namespace {

// These are byte offsets in a .glb file.
constexpr qsizetype fileLengthAt = 8;
constexpr qsizetype jsonLengthAt = 12;
constexpr qsizetype jsonAt = 20;

bool isGlb(const QByteArray& file)
{
    return file.startsWith("glTF") && file.size() > jsonAt;
}

} // namespace

QByteArray gltfJsonOf(const QByteArray& file)
{
    if (!isGlb(file))
        return file;
    // Some exporters pad the JSON with zeros instead of spaces.
    return file.mid(jsonAt, qFromLittleEndian<quint32>(file.constData() + jsonLengthAt)).replace('\0', ' ');
}

QByteArray withGltfJson(QByteArray file, const QByteArray& json)
{
    if (!isGlb(file))
        return json;
    const QByteArray padded = json.leftJustified((json.size() + 3) / 4 * 4, ' ');
    file.replace(jsonAt, gltfJsonOf(file).size(), padded);
    qToLittleEndian(quint32(padded.size()), file.data() + jsonLengthAt);
    qToLittleEndian(quint32(file.size()), file.data() + fileLengthAt);
    return file;
}

QJsonObject readGltfOutline(const QString& path)
{
    const QJsonObject whole = QJsonDocument::fromJson(gltfJsonOf(readFile(path))).object();
    QJsonObject outline;
    for (const char* key : {"asset", "scene", "scenes", "nodes", "cameras", "materials", "textures", "samplers",
                            "extensions", "extensionsUsed"})
        outline.insert(key, whole[key]);
    return outline;
}

QStringList extensionWarnings(const QJsonObject& outline)
{
    static const QStringList understood{"KHR_draco_mesh_compression",      "KHR_lights_punctual",
                                        "KHR_materials_emissive_strength", "KHR_materials_pbrSpecularGlossiness",
                                        "KHR_materials_transmission",      "KHR_texture_transform"};
    const bool isOurs = outline["asset"]["generator"] == "Chiaro";
    QStringList warnings;
    for (const QJsonValue name : outline["extensionsUsed"].toArray())
        if (!isOurs && !understood.contains(name.toString()))
            warnings
                << IoText::tr("The glTF extension %1 is not supported and has no effect").arg(excerpt(name.toString()));
    return warnings;
}

QHash<QString, QJsonObject> gltfMaterialsByName(const QJsonObject& outline)
{
    QHash<QString, QJsonObject> materials;
    for (const QJsonValue material : outline["materials"].toArray()) {
        const QString name = material["name"].toString();
        materials.insert(name, materials.contains(name) ? QJsonObject() : material.toObject());
    }
    return materials;
}

QHash<int, QByteArray> embeddedGltfImages(const QString& path)
{
    QHash<int, QByteArray> images;
    tinygltf::TinyGLTF reader;
    reader.SetFsCallbacks({});
    reader.SetImageLoader(
        [](tinygltf::Image*, int index, std::string*, std::string*, int, int, const unsigned char* bytes, int size,
           void* found) {
            static_cast<QHash<int, QByteArray>*>(found)->insert(index, {reinterpret_cast<const char*>(bytes), size});
            return true;
        },
        &images);
    const QByteArray bytes = readFile(path);
    tinygltf::Model gltf;
    // These messages are ignored, because the caller reports each missing image.
    std::string messages;
    if (isGlb(bytes))
        reader.LoadBinaryFromMemory(&gltf, &messages, &messages,
                                    reinterpret_cast<const unsigned char*>(bytes.constData()), bytes.size());
    else
        reader.LoadASCIIFromString(&gltf, &messages, &messages, bytes.constData(), bytes.size(), {});
    return images;
}

} // namespace chiaro
