#include "model/io/gltf/gltf_lights_cameras.h"

#include "model/base/messages.h"
#include "model/scene/property.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <tiny_gltf.h>

namespace chiaro {
namespace {

/// Older versions of Blender parent each light and camera to a helper node that turns it upright.
bool isBlenderHelper(const tinygltf::Node& node)
{
    return node.name.ends_with("_Orientation");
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
    light.name = QString::fromStdString(nodeName.empty() ? source.name : nodeName);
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
    if (hasCone(light)) {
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

/// `owner` is the node that gives the name and the extras.
void addGltfNode(const tinygltf::Model& gltf, const tinygltf::Node& node, const QJsonValue& owner, const Pose& pose,
                 LightCameraImporter& importer, GltfExtras& extras)
{
    const std::string nodeName = owner["name"].toString().toStdString();
    const QJsonObject nodeExtras = owner["extras"].toObject();
    if (isShadowless(nodeExtras))
        extras.shadowlessParts << QString::fromStdString(nodeName);
    const auto punctual = node.extensions.find("KHR_lights_punctual");
    if (punctual != node.extensions.end() && punctual->second.Has("light"))
        if (const auto* light = gltfItem(gltf.lights, punctual->second.Get("light").GetNumberAsInt()))
            if (importer.addLight(lightFromGltf(*light, nodeName), pose))
                extras.lights.push_back(nodeExtras);
    if (const auto* camera = gltfItem(gltf.cameras, node.camera)) {
        const QString name = QString::fromStdString(nodeName.empty() ? camera->name : nodeName);
        if (camera->type == "orthographic"
                ? importer.addOrthographicCamera(name, pose, camera->orthographic.ymag)
                : importer.addCamera(name, pose, float(glm::degrees(camera->perspective.yfov))))
            extras.cameras.push_back(nodeExtras);
    }
}

} // namespace

void importGltfLightsAndCameras(const QJsonObject& outline, LightCameraImporter& importer, GltfExtras& extras)
{
    // The rest of the file refers to buffers and images, which tinygltf would read again, or reject if compressed.
    QJsonObject relevant;
    for (const char* key : {"asset", "scene", "scenes", "nodes", "cameras", "extensions"})
        relevant.insert(key, outline[key]);
    const QByteArray json = QJsonDocument(relevant).toJson(QJsonDocument::Compact);
    tinygltf::Model gltf;
    std::string error;
    std::string remarks;
    if (!tinygltf::TinyGLTF().LoadASCIIFromString(&gltf, &error, &remarks, json.constData(), json.size(), {})) {
        importer.warn(
            IoText::tr("The lights and cameras cannot be read: %1").arg(QString::fromStdString(error).trimmed()));
        return;
    }

    struct Waiting {
        int index;
        int parent;
        glm::dmat4 parentToModel;
    };
    std::vector<Waiting> waiting;
    const auto await = [&](const std::vector<int>& nodes, int parent, const glm::dmat4& toModel) {
        std::for_each(nodes.rbegin(), nodes.rend(), [&](int node) { waiting.push_back({node, parent, toModel}); });
    };
    const int sceneIndex = std::max(0, gltf.defaultScene);
    if (const auto* scene = gltfItem(gltf.scenes, sceneIndex))
        await(scene->nodes, -1, glm::dmat4(1));
    extras.scene = outline["scenes"][sceneIndex]["extras"].toObject();
    const QJsonValue nodesJson = outline["nodes"];
    std::vector<bool> seen(gltf.nodes.size());
    while (!waiting.empty()) {
        const auto [index, parent, parentToModel] = waiting.back();
        waiting.pop_back();
        const auto* node = gltfItem(gltf.nodes, index);
        if (!node || seen[index])
            continue;
        seen[index] = true;
        const glm::dmat4 toModel = parentToModel * localTransform(*node);
        const int owner = isBlenderHelper(*node) && parent >= 0 ? parent : index;
        addGltfNode(gltf, *node, nodesJson[owner], Pose().transformed(toModel), importer, extras);
        await(node->children, index, toModel);
    }
}

} // namespace chiaro
