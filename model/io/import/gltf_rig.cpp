#include "model/io/import/rig.h"

#include "model/io/file_access.h"
#include "model/io/messages.h"
#include "model/scene/property.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <tiny_gltf.h>

namespace chiaro {
namespace {

/// The file's JSON without its geometry and images, which tinygltf would read a second time, or refuse if compressed.
QByteArray gltfOutline(const QString& path)
{
    QByteArray bytes = readFile(path);
    constexpr qsizetype chunkLengthAt = 12;
    constexpr qsizetype chunkAt = 20;
    if (bytes.startsWith("glTF") && bytes.size() > chunkAt)
        bytes = bytes.mid(chunkAt, qFromLittleEndian<quint32>(bytes.constData() + chunkLengthAt));
    const QJsonObject whole = QJsonDocument::fromJson(bytes).object();
    QJsonObject outline;
    for (const char* key : {"asset", "scene", "scenes", "nodes", "cameras", "extensions"})
        outline.insert(key, whole[key]);
    return QJsonDocument(outline).toJson(QJsonDocument::Compact);
}

glm::dmat4 localTransform(const tinygltf::Node& node)
{
    if (node.matrix.size() == 16)
        return glm::make_mat4(node.matrix.data());
    glm::dmat4 transform(1);
    if (node.translation.size() == 3)
        transform = glm::translate(transform, glm::make_vec3(node.translation.data()));
    if (const std::vector<double>& q = node.rotation; q.size() == 4)
        transform *= glm::mat4_cast(glm::normalize(glm::dquat(q[3], q[0], q[1], q[2])));
    if (node.scale.size() == 3)
        transform = glm::scale(transform, glm::make_vec3(node.scale.data()));
    return transform;
}

Light lightFromGltf(const tinygltf::Light& source, const std::string& nodeName)
{
    Light light;
    light.name = QString::fromStdString(nodeName);
    // Older versions of Blender hang each light from a helper node that turns it upright.
    if (light.name.endsWith(u"_Orientation") || light.name.isEmpty())
        light.name = QString::fromStdString(source.name);
    light.type = source.type == "directional" ? LightType::Directional
                 : source.type == "spot"      ? LightType::Spot
                                              : LightType::Point;
    if (source.color.size() == 3)
        light.color = glm::make_vec3(source.color.data());
    light.intensity = float(source.intensity);
    light.ambient = glm::vec3(0);
    light.constant = light.linear = 0;
    light.quadratic = 1;
    if (source.range > 0)
        light.range = std::min(float(source.range), findProperty<Light>(u"range")->limits.max);
    light.edge = ConeEdge::Squared;
    if (light.type == LightType::Spot) {
        light.innerAngle = float(glm::degrees(source.spot.innerConeAngle));
        light.outerAngle = float(glm::degrees(source.spot.outerConeAngle));
    }
    return light;
}

template <typename Item>
const Item* gltfItem(const std::vector<Item>& items, int index)
{
    return index >= 0 && index < std::ssize(items) ? &items[index] : nullptr;
}

void addGltfNode(const tinygltf::Model& gltf, const tinygltf::Node& node, const Pose& pose, Rig& rig)
{
    const auto punctual = node.extensions.find("KHR_lights_punctual");
    if (punctual != node.extensions.end() && punctual->second.Has("light"))
        if (const auto* light = gltfItem(gltf.lights, punctual->second.Get("light").GetNumberAsInt()))
            rig.addLight(lightFromGltf(*light, node.name), pose);
    if (const auto* camera = gltfItem(gltf.cameras, node.camera)) {
        const QString name = QString::fromStdString(node.name.empty() ? camera->name : node.name);
        if (camera->type == "orthographic")
            rig.addOrthographicCamera(name, pose, camera->orthographic.ymag);
        else
            rig.addCamera(name, pose, float(glm::degrees(camera->perspective.yfov)));
    }
}

} // namespace

void addGltfRig(const QString& path, Rig& rig)
{
    const QByteArray json = gltfOutline(path);
    tinygltf::Model gltf;
    std::string error;
    std::string remarks;
    if (!tinygltf::TinyGLTF().LoadASCIIFromString(&gltf, &error, &remarks, json.constData(), json.size(), {})) {
        rig.warn(IoText::tr("The lights and cameras cannot be read: %1").arg(QString::fromStdString(error).trimmed()));
        return;
    }

    std::vector<std::pair<int, glm::dmat4>> waiting;
    const auto await = [&](const std::vector<int>& nodes, const glm::dmat4& parent) {
        std::for_each(nodes.rbegin(), nodes.rend(), [&](int node) { waiting.emplace_back(node, parent); });
    };
    if (const auto* scene = gltfItem(gltf.scenes, std::max(0, gltf.defaultScene)))
        await(scene->nodes, glm::dmat4(1));
    std::vector<bool> seen(gltf.nodes.size());
    while (!waiting.empty()) {
        const auto [index, parent] = waiting.back();
        waiting.pop_back();
        const auto* node = gltfItem(gltf.nodes, index);
        if (!node || seen[index])
            continue;
        seen[index] = true;
        const glm::dmat4 toModel = parent * localTransform(*node);
        addGltfNode(gltf, *node, Pose().transformed(toModel), rig);
        await(node->children, toModel);
    }
}

} // namespace chiaro
