#include "model/io/gltf/gltf_export.h"

#include "model/base/file_access.h"
#include "model/base/messages.h"
#include "model/io/gltf/gltf_builder.h"
#include "model/io/gltf/gltf_extras.h"
#include "model/io/gltf/gltf_objects.h"
#include "model/scene/property.h"

#include <glm/glm.hpp>

namespace chiaro {
namespace {

/// Widens 0.1f to 0.1 rather than 0.10000000149011612. The result reads back as the same float.
double shortest(float number)
{
    return numberText(number).toDouble();
}

glm::dvec3 shortest(const glm::vec3& vector)
{
    return {shortest(vector.x), shortest(vector.y), shortest(vector.z)};
}

/// Lights and cameras look along their node's -Z. `right` is its +X.
tinygltf::Node aimedNode(const QString& name, const glm::vec3& position, const glm::vec3& direction,
                         const glm::vec3& right, const QJsonObject& extras)
{
    // Near straight up and down, lookBasis() is not exact enough for a light's direction.
    const glm::dvec3 back = -glm::normalize(glm::dvec3(direction));
    const glm::dvec3 up = glm::normalize(glm::cross(back, glm::dvec3(right)));
    tinygltf::Node node =
        gltfNode(name, shortest(position), glm::quat_cast(glm::dmat3(glm::cross(up, back), up, back)));
    node.extras = gltfValue(extras);
    return node;
}

/// Newer versions of tinygltf have a field for a node's light, and drop the extension unless that is set too.
template <typename Node>
void attachLight(Node& node, int light)
{
    node.extensions["KHR_lights_punctual"] = gltfValue(QJsonObject{{"light", light}});
    if constexpr (requires { node.light; })
        node.light = light;
}

void addGltfLight(GltfBuilder& builder, const Light& light, const QJsonObject& extras)
{
    tinygltf::Light result;
    result.name = light.name.toStdString();
    result.type = traitsOf(light.type).key;
    result.color = gltfNumbers(shortest(light.color));
    result.intensity = shortest(light.intensity);
    result.range = shortest(light.range.value_or(0));
    result.spot.innerConeAngle = glm::radians(shortest(light.innerAngle));
    result.spot.outerConeAngle = glm::radians(shortest(light.outerAngle));
    const glm::vec3 direction = hasDirection(light) ? light.direction : glm::vec3(0, 0, -1);
    tinygltf::Node node = aimedNode(light.name, light.position, direction, lookBasis(direction)[0], extras);
    attachLight(node, appended(builder.gltf.lights, result));
    builder.addRootNode(std::move(node));
}

void addGltfCamera(GltfBuilder& builder, const Camera& camera, const Bounds& bounds, const QJsonObject& extras)
{
    const float focus = glm::distance(camera.position, camera.target);
    tinygltf::Camera result;
    result.name = camera.name.toStdString();
    const double far = shortest(4 * std::max(focus, bounds.isEmpty() ? 0 : bounds.farthestFrom(camera.position)));
    if (camera.projection == Projection::Orthographic) {
        // glTF wants a width, though a camera has no shape of its own here. That of a common screen is written.
        const glm::vec2 half = focus * std::tan(glm::radians(camera.fov) / 2) * glm::vec2(16.0f / 9, 1);
        result.type = "orthographic";
        result.orthographic.xmag = shortest(half.x);
        result.orthographic.ymag = shortest(half.y);
        result.orthographic.znear = 0;
        result.orthographic.zfar = far;
    } else {
        result.type = "perspective";
        result.perspective.yfov = glm::radians(shortest(camera.fov));
        result.perspective.znear = shortest(std::min(0.1f, focus / 100));
        result.perspective.zfar = far;
    }
    tinygltf::Node node =
        aimedNode(camera.name, camera.position, camera.target - camera.position, lookBasis(camera)[0], extras);
    node.camera = appended(builder.gltf.cameras, result);
    builder.addRootNode(std::move(node));
}

} // namespace

GltfForm gltfFormOf(const QString& path)
{
    return suffixOf(path) == u"glb" ? GltfForm::Binary : GltfForm::Text;
}

QByteArray writeGltf(const Scene& scene, const std::vector<Light>& fitted, GltfContent content, GltfForm form,
                     const Progress& progress, const QDir& folder)
{
    GltfBuilder builder;
    QHash<ItemId, NodesOfParts> nodes;
    if (content == GltfContent::Everything)
        nodes = addGltfObjects(builder, scene.objects, progress);
    const GltfExtras extras = extrasOf(scene, fitted, nodes, folder);
    builder.gltf.scenes[0].extras = gltfValue(extras.scene);
    if (content == GltfContent::Everything) {
        const Bounds bounds = worldBounds(scene);
        for (std::size_t i = 0; i < scene.cameras.size(); ++i)
            addGltfCamera(builder, scene.cameras[i], bounds, extras.cameras[i]);
    }
    for (std::size_t i = 0; i < fitted.size(); ++i)
        addGltfLight(builder, fitted[i], extras.lights[i]);
    if (builder.gltf.nodes.empty())
        throw Error(content == GltfContent::LightsOnly ? IoText::tr("there are no lights to export")
                                                       : IoText::tr("there is nothing to export"));
    progress(1);
    return builder.finish(form == GltfForm::Binary);
}

} // namespace chiaro
