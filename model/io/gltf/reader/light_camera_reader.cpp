#include "model/io/gltf/reader/light_camera_reader.h"

#include "model/base/limits.h"
#include "model/io/gltf/gltf_extras.h"
#include "model/io/import/light_camera_importer.h"
#include "model/scene/property.h"

#include <glm/gtc/type_ptr.hpp>

namespace chiaro {
namespace {

/// Older versions of Blender parent each light and camera to a helper node that turns it upright.
bool isBlenderHelper(const tinygltf::Node& node)
{
    return node.name.ends_with("_Orientation");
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

void addLightAndCamera(const tinygltf::Model& gltf, const GltfPlacement& placed, LightCameraImporter& importer,
                       GltfExtras& extras)
{
    const tinygltf::Node& node = gltf.nodes[placed.node];
    const tinygltf::Node& owner = isBlenderHelper(node) && placed.parent >= 0 ? gltf.nodes[placed.parent] : node;
    const QJsonObject ownExtras = jsonOf(owner.extras).toObject();
    const Pose pose = Pose{.up = {0, 1, 0}}.transformed(placed.toModel);
    if (isShadowless(ownExtras))
        extras.shadowlessParts << QString::fromStdString(owner.name);
    if (const QJsonValue punctual = extensionIn(node.extensions, "KHR_lights_punctual"); punctual.isObject()) {
        const tinygltf::Light& light = itemAt(gltf.lights, punctual["light"].toInt(-1), "lights");
        if (importer.addLight(lightFromGltf(light, owner.name), pose))
            extras.lights.push_back(ownExtras);
    }
    if (node.camera >= 0) {
        const tinygltf::Camera& camera = itemAt(gltf.cameras, node.camera, "cameras");
        const QString name = QString::fromStdString(owner.name.empty() ? camera.name : owner.name);
        if (camera.type == "orthographic"
                ? importer.addOrthographicCamera(name, pose, camera.orthographic.ymag)
                : importer.addCamera(name, pose, float(glm::degrees(camera.perspective.yfov))))
            extras.cameras.push_back(ownExtras);
    }
}

} // namespace

void readGltfLightsAndCameras(const GltfFile& file, const GltfNodeTree& tree, ImportedModel& imported)
{
    LightCameraImporter importer(imported);
    const auto warn = [&](const QString& cause) {
        importer.warn(IoText::tr("A light or a camera cannot be read: %1").arg(cause));
    };
    if (!file.lightsFailure.isEmpty())
        warn(file.lightsFailure);
    imported.extras.scene = tree.sceneExtras;
    for (GltfPlacement placed : tree.placements) {
        placed.toModel[3] -= glm::dvec4(imported.model->offset, 0);
        try {
            addLightAndCamera(file.gltf, placed, importer, imported.extras);
        } catch (const Error& error) {
            warn(file.lightsFailure.isEmpty() ? error.message() : file.lightsFailure);
        }
    }
    checkListSize("lights", imported.lights.size());
    checkListSize("cameras", imported.cameras.size());
}

} // namespace chiaro
