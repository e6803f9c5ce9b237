#include "model/io/gltf/gltf_skins.h"

#include "model/io/gltf/gltf_outline.h"
#include "model/scene/names.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <glm/mat4x4.hpp>

namespace chiaro {
namespace {

/// Returns the new item's index.
qsizetype addToGltfList(QJsonObject& gltf, const QString& key, const QJsonObject& item)
{
    QJsonArray items = gltf.take(key).toArray();
    items.append(item);
    gltf.insert(key, items);
    return items.size() - 1;
}

qsizetype addIdentityAccessor(QJsonObject& gltf, qsizetype count)
{
    constexpr int floats = 5126;
    const glm::mat4 identity(1);
    const QByteArray bytes = QByteArray(reinterpret_cast<const char*>(&identity), sizeof identity).repeated(count);
    const QString uri = "data:application/octet-stream;base64," + bytes.toBase64();
    const qsizetype buffer = addToGltfList(gltf, "buffers", {{"uri", uri}, {"byteLength", bytes.size()}});
    const qsizetype view = addToGltfList(gltf, "bufferViews", {{"buffer", buffer}, {"byteLength", bytes.size()}});
    return addToGltfList(gltf, "accessors",
                         {{"bufferView", view}, {"componentType", floats}, {"count", count}, {"type", "MAT4"}});
}

/// Gives each joint a unique name. Other nodes keep their names, because parts are named after them.
QJsonArray withDistinctJoints(QJsonArray nodes, const QSet<int>& joints)
{
    UniqueNames names;
    for (int i = 0; i < nodes.size(); ++i)
        if (!joints.contains(i))
            names.claim(nodes.at(i)["name"].toString());
    for (int i = 0; i < nodes.size(); ++i) {
        if (!joints.contains(i))
            continue;
        QJsonObject node = nodes.at(i).toObject();
        const QString name = node.value("name").toString();
        node.insert("name", names.claim(name.isEmpty() ? "Joint" : name));
        nodes.replace(i, node);
    }
    return nodes;
}

} // namespace

QByteArray withExplicitSkins(const QByteArray& file)
{
    const QByteArray json = gltfJsonOf(file);
    QJsonObject gltf = json.contains("\"skins\"") ? QJsonDocument::fromJson(json).object() : QJsonObject();
    QJsonArray skins = gltf.value("skins").toArray();
    if (skins.isEmpty())
        return file;
    QSet<int> joints;
    for (QJsonValueRef entry : skins) {
        QJsonObject skin = entry.toObject();
        const QJsonArray own = skin.value("joints").toArray();
        for (const QJsonValue joint : own)
            joints.insert(joint.toInt(-1));
        if (!skin.contains(u"inverseBindMatrices"))
            skin.insert("inverseBindMatrices", addIdentityAccessor(gltf, own.size()));
        entry = skin;
    }
    gltf.insert("skins", skins);
    gltf.insert("nodes", withDistinctJoints(gltf.value("nodes").toArray(), joints));
    return withGltfJson(file, QJsonDocument(gltf).toJson(QJsonDocument::Compact));
}

} // namespace chiaro
