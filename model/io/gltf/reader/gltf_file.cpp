#include "model/io/gltf/reader/gltf_file.h"

#include "model/base/text_encoding.h"
#include "model/io/import/file_finder.h"
#include "model/io/import/latin1_paths.h"

#include <QJsonDocument>
#include <QtEndian>

namespace chiaro {
namespace {

// A .glb file is a header of three words (magic, version, length), then chunks with two each (length, type).
constexpr qsizetype glbHeaderSize = 12;
constexpr qsizetype chunkHeaderSize = 8;

quint32 glbWordAt(const QByteArray& glb, qsizetype offset)
{
    if (offset + 4 > glb.size())
        throw Error(IoText::tr("the file is cut off"));
    return qFromLittleEndian<quint32>(glb.constData() + offset);
}

/// Returns the contents of the first chunk of this type, or nothing if there is none.
QByteArrayView glbChunk(const QByteArray& glb, const char* type)
{
    const qsizetype end = glbWordAt(glb, 8);
    for (qsizetype at = glbHeaderSize; at + chunkHeaderSize <= end;) {
        const qsizetype length = glbWordAt(glb, at);
        if (length > glb.size() - at - chunkHeaderSize)
            throw Error(IoText::tr("the file is cut off"));
        if (glbWordAt(glb, at + 4) == qFromLittleEndian<quint32>(type))
            return QByteArrayView(glb).sliced(at + chunkHeaderSize, length);
        at += chunkHeaderSize + length;
    }
    return {};
}

QJsonObject parsedJson(QByteArray text)
{
    text = asPlainUtf8(text);
    // Some exporters pad the JSON with zeros instead of spaces.
    while (text.endsWith('\0'))
        text.chop(1);
    if (!text.isValidUtf8())
        text = decodedName(text).toUtf8();
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (document.isNull())
        throw Error(IoText::tr("the file is cut off or damaged: its JSON is not valid at byte %1 (%2)")
                        .arg(QString::number(error.offset), error.errorString()));
    return document.object();
}

QByteArray dataInUri(const QString& uri)
{
    const qsizetype comma = uri.indexOf(',');
    QByteArray data = QStringView(uri).sliced(comma + 1).toLatin1();
    if (data.contains('%'))
        data = QByteArray::fromPercentEncoding(data);
    if (!QStringView(uri).first(comma + 1).endsWith(u";base64,", Qt::CaseInsensitive))
        return data;
    return QByteArray::fromBase64Encoding(std::move(data)).decoded;
}

std::vector<GltfResource> takeResources(QJsonObject& json, QStringView key)
{
    QJsonArray items = json.take(key).toArray();
    std::vector<GltfResource> resources(items.size());
    for (qsizetype i = 0; i < items.size(); ++i) {
        GltfResource& resource = resources[i];
        resource.bufferView = items.at(i)["bufferView"].toInt(-1);
        resource.uri = items.at(i)["uri"].toString();
        items.replace(i, {}); // A URI may be most of the file, so each copy of it is freed as soon as it can be.
        if (resource.uri.startsWith(u"data:", Qt::CaseInsensitive))
            resource.data = dataInUri(std::exchange(resource.uri, {}));
    }
    return resources;
}

/// Returns tinygltf's complaint, which is empty on success.
QString parseInto(tinygltf::Model& gltf, QJsonObject json)
{
    const QByteArray text = QJsonDocument(std::exchange(json, {})).toJson(QJsonDocument::Compact);
    std::string error;
    std::string remarks;
    if (tinygltf::TinyGLTF().LoadASCIIFromString(&gltf, &error, &remarks, text.constData(), unsigned(text.size()), {}))
        return {};
    return error.empty() ? IoText::tr("a value has the wrong type") : QString::fromStdString(error).simplified();
}

/// Parses the lights and the cameras by themselves, so that a fault in one of them does not cost the model.
void addLightsAndCameras(GltfFile& file, const QJsonValue& asset, const QJsonValue& extensions,
                         const QJsonValue& cameras)
{
    tinygltf::Model withLights;
    tinygltf::Model withCameras;
    file.lightsFailure = parseInto(withLights, {{"asset", asset}, {"extensions", extensions}}) +
                         parseInto(withCameras, {{"asset", asset}, {"cameras", cameras}});
    file.gltf.lights = std::move(withLights.lights);
    file.gltf.extensions = std::move(withLights.extensions);
    file.gltf.cameras = std::move(withCameras.cameras);
}

/// tinygltf 2.7 refuses indices that have no buffer view, as Draco's and some sparse ones do. So accessors without one
/// borrow a placeholder while it parses. Returns their indices.
std::vector<std::size_t> lendPlaceholderView(QJsonObject& json)
{
    QJsonArray views = json.take("bufferViews").toArray();
    QJsonArray accessors = json.take("accessors").toArray();
    std::vector<std::size_t> borrowers;
    for (qsizetype i = 0; i < accessors.size(); ++i) {
        QJsonObject accessor = accessors.at(i).toObject();
        if (const QJsonValue view = accessor.value("bufferView"); view.isUndefined()) {
            accessor.insert("bufferView", views.size());
            accessors.replace(i, accessor);
            borrowers.push_back(i);
        } else if (view.toInt(-1) < 0 || view.toInt() >= views.size()) {
            throw damagedGltf(IoText::tr("accessors[%1] refers to a buffer view that it does not hold").arg(i));
        }
    }
    views.append(QJsonObject{{"buffer", 0}, {"byteLength", 1}});
    json.insert("bufferViews", views);
    json.insert("accessors", accessors);
    return borrowers;
}

tinygltf::Model parsedModel(QJsonObject json)
{
    std::vector<qsizetype> primitiveCounts;
    for (const QJsonValue mesh : json.value("meshes").toArray())
        primitiveCounts.push_back(mesh["primitives"].toArray().size());
    const std::vector<std::size_t> borrowers = lendPlaceholderView(json);

    tinygltf::Model gltf;
    if (const QString failure = parseInto(gltf, std::move(json)); !failure.isEmpty())
        throw damagedGltf(failure);
    gltf.bufferViews.pop_back();
    for (const std::size_t accessor : borrowers)
        gltf.accessors.at(accessor).bufferView = -1;
    // tinygltf silently drops a primitive that it cannot parse.
    for (std::size_t i = 0; i < gltf.meshes.size(); ++i)
        if (std::ssize(gltf.meshes[i].primitives) != primitiveCounts.at(i))
            throw damagedGltf(IoText::tr("meshes[%1] has a primitive without valid attributes").arg(i));
    return gltf;
}

} // namespace

std::optional<GltfFile> parseGltfFile(const QString& path)
{
    GltfFile file;
    QByteArray text = readSourceFile(path);
    if (text.isEmpty())
        throw Error(IoText::tr("the file is empty"));
    if (text.startsWith("glTF")) {
        if (glbWordAt(text, 4) == 1)
            return std::nullopt;
        file.bytes = std::move(text);
        file.binaryChunk = glbChunk(file.bytes, "BIN");
        text = glbChunk(file.bytes, "JSON").toByteArray();
    }
    QJsonObject json = parsedJson(std::move(text));
    const QString version = std::as_const(json)["asset"]["version"].toVariant().toString();
    if (version.section('.', 0, 0) == u"1")
        return std::nullopt;
    if (version.section('.', 0, 0) != u"2")
        throw Error(version.isEmpty() ? IoText::tr("not a glTF file: it has no asset.version")
                                      : IoText::tr("version %1 of glTF cannot be read").arg(excerpt(version)));

    file.buffers = takeResources(json, u"buffers");
    file.images = takeResources(json, u"images");
    json.remove("animations");
    const QJsonValue asset = json.value("asset");
    const QJsonValue extensions = json.take("extensions");
    const QJsonValue cameras = json.take("cameras");
    file.gltf = parsedModel(std::move(json));
    addLightsAndCameras(file, asset, extensions, cameras);
    return file;
}

Error damagedGltf(const QString& detail)
{
    return Error(IoText::tr("the file is damaged: %1").arg(detail));
}

QJsonValue jsonOf(const tinygltf::Value& value)
{
    if (value.IsObject()) {
        QJsonObject object;
        for (const auto& [key, member] : value.Get<tinygltf::Value::Object>())
            object.insert(QString::fromStdString(key), jsonOf(member));
        return object;
    }
    if (value.IsArray()) {
        QJsonArray array;
        for (const tinygltf::Value& item : value.Get<tinygltf::Value::Array>())
            array.append(jsonOf(item));
        return array;
    }
    if (value.IsString())
        return QString::fromStdString(value.Get<std::string>());
    if (value.IsBool())
        return value.Get<bool>();
    return value.IsNumber() ? QJsonValue(value.GetNumberAsDouble()) : QJsonValue();
}

QJsonValue extensionIn(const tinygltf::ExtensionMap& extensions, const char* name)
{
    const auto found = extensions.find(name);
    return found == extensions.end() ? QJsonValue() : jsonOf(found->second);
}

} // namespace chiaro
