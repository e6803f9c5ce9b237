#include "model/io/gltf/gltf_builder.h"

#include "model/base/messages.h"
#include "model/io/gltf/gltf_conventions.h"

#include <QJsonArray>
#include <QJsonObject>

#include <sstream>

namespace chiaro {

GltfBuilder::GltfBuilder()
{
    gltf.asset.version = "2.0";
    gltf.asset.generator = gltfGenerator;
    gltf.defaultScene = appended(gltf.scenes, {});
}

int GltfBuilder::addView(QByteArrayView bytes, int target)
{
    gltf.buffers.resize(1);
    std::vector<unsigned char>& data = gltf.buffers[0].data;
    data.resize((data.size() + 3) / 4 * 4);
    tinygltf::BufferView view;
    view.buffer = 0;
    view.byteOffset = data.size();
    view.byteLength = bytes.size();
    view.target = target;
    data.insert(data.end(), bytes.begin(), bytes.end());
    return appended(gltf.bufferViews, view);
}

int GltfBuilder::addRootNode(tinygltf::Node node)
{
    return gltf.scenes[0].nodes.emplace_back(appended(gltf.nodes, std::move(node)));
}

void GltfBuilder::useExtension(const std::string& name)
{
    if (std::ranges::count(gltf.extensionsUsed, name) == 0)
        gltf.extensionsUsed.push_back(name);
}

QByteArray GltfBuilder::finish(bool binary) const
{
    // Lengths in a .glb file have 32 bits, and base64 adds a third.
    constexpr std::size_t maxBufferBytes = std::size_t(3) << 29;
    if (!gltf.buffers.empty() && gltf.buffers[0].data.size() > maxBufferBytes)
        throw Error(IoText::tr("the meshes and textures take more than 1.5 GB: export the lights alone"));
    std::ostringstream stream;
    if (!tinygltf::TinyGLTF().WriteGltfSceneToStream(&gltf, stream, !binary, binary))
        throw Error(IoText::tr("the scene could not be encoded as glTF"));
    return {stream.view().data(), std::ssize(stream.view())};
}

tinygltf::Node gltfNode(const QString& name, const glm::dvec3& position, const glm::dquat& orientation,
                        const glm::dvec3& scale)
{
    const glm::dquat q = glm::normalize(orientation);
    tinygltf::Node node;
    node.name = name.toStdString();
    node.translation = gltfNumbers(position);
    node.rotation = gltfNumbers(glm::clamp(glm::dvec4(q.x, q.y, q.z, q.w), -1.0, 1.0));
    if (scale != glm::dvec3(1))
        node.scale = gltfNumbers(scale);
    return node;
}

tinygltf::Value gltfValue(const QJsonValue& json)
{
    if (json.isObject()) {
        tinygltf::Value::Object members;
        const QJsonObject object = json.toObject();
        for (auto member = object.begin(); member != object.end(); ++member)
            members.emplace(member.key().toStdString(), gltfValue(member.value()));
        return tinygltf::Value(std::move(members));
    }
    if (json.isArray()) {
        tinygltf::Value::Array items;
        for (const QJsonValue item : json.toArray())
            items.push_back(gltfValue(item));
        return tinygltf::Value(std::move(items));
    }
    if (json.isString())
        return tinygltf::Value(json.toString().toStdString());
    return json.toInt() == json.toDouble() ? tinygltf::Value(json.toInt()) : tinygltf::Value(json.toDouble());
}

} // namespace chiaro
