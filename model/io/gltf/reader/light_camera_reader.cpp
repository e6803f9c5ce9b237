#include "model/io/gltf/reader/light_camera_reader.h"

#include "model/base/limits.h"
#include "model/io/gltf/gltf_extras.h"
#include "model/io/import/light_camera_importer.h"
#include "model/io/light_files/light_files.h"
#include "model/scene/property.h"
#include "model/shading/light_image.h"

#include <glm/gtc/type_ptr.hpp>

namespace chiaro {
namespace {

/// Older versions of Blender parent each light and camera to a helper node that turns it upright.
bool isBlenderHelper(const tinygltf::Node& node)
{
    return node.name.ends_with("_Orientation");
}

/// A white point light of 1 candela, with glTF's falloff and cone edge.
Light plainGltfLight(const QString& name)
{
    Light light;
    light.name = name;
    light.ambient = glm::vec3(0);
    light.constant = light.linear = 0;
    light.quadratic = 1;
    light.edge = ConeEdge::Squared;
    return light;
}

Light lightFromGltf(const tinygltf::Light& source, const std::string& nodeName)
{
    Light light = plainGltfLight(QString::fromStdString(nodeName.empty() ? source.name : nodeName));
    light.type = source.type == "directional" ? LightType::Directional
                 : source.type == "spot"      ? LightType::Spot
                                              : LightType::Point;
    if (source.color.size() == 3)
        light.color = glm::make_vec3(source.color.data());
    light.intensity = float(source.intensity);
    if (source.range > 0)
        light.range = std::min(float(source.range), findProperty<Light>(u"range")->limits.max);
    if (hasCone(light)) {
        light.innerAngle = float(glm::degrees(source.spot.innerConeAngle));
        light.outerAngle = float(glm::degrees(source.spot.outerConeAngle));
    }
    return light;
}

/// `use` is a node's EXT_lights_ies. The light's candelas are those of its file.
Light lightFromIes(const tinygltf::Model& gltf, const QJsonValue& use, const std::string& nodeName,
                   LightCameraImporter& importer)
{
    const QJsonValue source = extensionIn(gltf.extensions, "EXT_lights_ies")["lights"][use["light"].toInt(-1)];
    Light light = plainGltfLight(nodeName.empty() ? source["name"].toString() : QString::fromStdString(nodeName));
    const QString uri = source["uri"].toString();
    if (uri.isEmpty() || uri.startsWith(u"data:", Qt::CaseInsensitive))
        throw Error(IoText::tr("the profile of \"%1\" is not in a file of its own").arg(light.name));
    light.profile.path = importer.findFile(uri);
    const auto profile =
        withErrorPrefix(uri + ": ", [&] { return readLightFile(AssetKind::Profile, light.profile.path); });
    light.color = vectorIn(use["color"], glm::vec3(1));
    light.intensity = float(use["multiplier"].toDouble(1)) * static_cast<const Profile&>(*profile).peakCandela;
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
    if (const QJsonValue ies = extensionIn(node.extensions, "EXT_lights_ies");
        ies.isObject() && importer.addLight(lightFromIes(gltf, ies, owner.name, importer), pose))
        extras.lights.emplace_back();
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

void readGltfLightsAndCameras(const GltfFile& file, const GltfNodeTree& tree, const ImportRequest& request,
                              ImportedModel& imported)
{
    LightCameraImporter importer(imported, request);
    const auto warn = [&](const QString& cause) {
        importer.warn(IoText::tr("A light or a camera cannot be read: %1").arg(cause));
    };
    if (!file.lightsFailure.isEmpty())
        warn(file.lightsFailure);
    imported.extras.path = request.path;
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
