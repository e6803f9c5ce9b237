#include "model/io/gltf/gltf_extras.h"

#include "model/base/error.h"
#include "model/io/document/document_format.h"
#include "model/io/document/json_text.h"
#include "model/io/document/source_path.h"
#include "model/io/gltf/light_references.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <glm/glm.hpp>

namespace chiaro {
namespace {

// The first two keys hold JSON as a string. Other tools keep strings intact, but drop nulls and turn booleans into
// numbers.
const QString storedKey = "chiaro";
const QString exportedKey = "chiaroExported";
const QString shadowlessKey = "chiaroShadowless";

QJsonObject objectIn(const QJsonObject& extras, const QString& key)
{
    return QJsonDocument::fromJson(extras[key].toString().toUtf8()).object();
}

QJsonArray numbersOf(std::initializer_list<glm::vec3> vectors)
{
    QJsonArray numbers;
    for (const glm::vec3& vector : vectors)
        for (int i = 0; i < 3; ++i)
            numbers.append(numberText(vector[i]).toDouble());
    return numbers;
}

/// The values that another tool might edit, grouped so that an edit to one value invalidates its whole group.
QJsonObject aspectsOf(const Light& light)
{
    return {{"position", numbersOf({light.position})},
            {"direction", numbersOf({light.direction})},
            {"cone", numbersOf({{light.innerAngle, light.outerAngle, 0}})},
            {"color", numbersOf({light.color})},
            {"strength", numbersOf({{light.intensity, 0, 0}})},
            {"reach", numbersOf({{light.range.value_or(0), 0, 0}})},
            {"type", numbersOf({{int(light.type), 0, 0}})}};
}

/// Whether the numbers are equal, allowing for rounding by a tool that has rewritten the file.
bool areNear(const QJsonArray& a, const QJsonArray& b)
{
    double size = 0;
    double apart = 0;
    for (qsizetype i = 0; i < a.size(); ++i) {
        size = std::hypot(size, a[i].toDouble());
        apart = std::hypot(apart, a[i].toDouble() - b.at(i).toDouble());
    }
    return a.size() == b.size() && apart <= 1e-5 * size;
}

/// Returns whether the stored brightness is still valid.
bool restoreLight(Light& plain, Light stored, const QJsonObject& exported)
{
    const QJsonObject now = aspectsOf(plain);
    const auto holds = [&](const char* aspect) { return areNear(now[aspect].toArray(), exported[aspect].toArray()); };
    if (!holds("type") || !holds("color") || !holds("strength") || !holds("reach")) {
        plain.id = stored.id;
        plain.shadows = stored.shadows;
        return false;
    }
    stored.name = plain.name;
    if (!holds("position"))
        stored.position = plain.position;
    if (!holds("direction")) {
        // An uplight's cone was exported against its direction.
        const QJsonValue before = exported["direction"];
        const glm::vec3 cone(before[0].toDouble(), before[1].toDouble(), before[2].toDouble());
        stored.direction = glm::dot(cone, stored.direction) < 0 ? -plain.direction : plain.direction;
    }
    if (!holds("cone")) {
        stored.innerAngle = plain.innerAngle;
        stored.outerAngle = plain.outerAngle;
        stored.edge = plain.edge;
    }
    plain = std::move(stored);
    return true;
}

void restoreCamera(Camera& plain, Camera stored)
{
    // This is half the picture's height: in metres for an orthographic camera, and otherwise at a distance of 1 m.
    const auto height = [](const Camera& camera) {
        const bool isParallel = camera.projection == Projection::Orthographic;
        return std::tan(glm::radians(camera.fov) / 2) *
               (isParallel ? glm::distance(camera.position, camera.target) : 1);
    };
    const auto axisHolds = [&](int axis) {
        return glm::distance(lookBasis(plain)[axis], lookBasis(stored)[axis]) < 1e-4f;
    };
    stored.name = plain.name;
    if (areNear(numbersOf({plain.position}), numbersOf({stored.position})) && axisHolds(1) && axisHolds(2) &&
        plain.projection == stored.projection && std::abs(height(plain) / height(stored) - 1) < 1e-4f)
        plain = std::move(stored);
}

QJsonArray storedItems(const std::vector<QJsonObject>& extras)
{
    QJsonArray items;
    for (const QJsonObject& item : extras)
        if (item.contains(storedKey))
            items.append(objectIn(item, storedKey));
    return items;
}

QJsonArray pbrNumbers(const PbrMaterial& pbr)
{
    return numbersOf({pbr.baseColor, {pbr.metallic, pbr.roughness, 0}});
}

Scene sceneIn(QJsonObject document, const QDir& folder = QDir::root())
{
    document.insert("format", "chiaro");
    document.insert("version", document["version"].toInt(documentVersion));
    return readDocument(QJsonDocument(document).toJson(QJsonDocument::Compact), folder).scene;
}

QJsonObject documentOf(const Scene& scene, const QDir& folder = QDir::root())
{
    return QJsonDocument::fromJson(writeDocument(scene, folder)).object();
}

} // namespace

GltfExtras extrasOf(const Scene& scene, const std::vector<Light>& exported, const QHash<ItemId, NodesOfParts>& nodes,
                    const QDir& folder)
{
    Scene bare = scene;
    bare.objects.clear();
    linkToNodes(bare, scene.objects, nodes);
    QJsonObject document = documentOf(bare, folder);
    GltfExtras extras;
    for (const QJsonValue light : document.take("lights").toArray()) {
        const QString aspects = jsonText(aspectsOf(exported.at(extras.lights.size())));
        extras.lights.push_back({{storedKey, jsonText(light)}, {exportedKey, aspects}});
    }
    for (const QJsonValue camera : document.take("cameras").toArray())
        extras.cameras.push_back({{storedKey, jsonText(camera)}});
    extras.scene = {{storedKey, jsonText(document)}};
    return extras;
}

bool restoreFromExtras(Scene& plain, const GltfExtras& extras)
{
    QJsonObject document = objectIn(extras.scene, storedKey);
    bool isWhole = holdsLook(extras);
    document.insert("lights", storedItems(extras.lights));
    document.insert("cameras", storedItems(extras.cameras));
    Scene scene = sceneIn(document, realFolderOf(extras.path));
    assignIds(plain.objects);
    if (!plain.objects.empty())
        linkToModel(scene, plain.objects.front().id);
    findMovedLightFiles(scene, extras.path);

    auto light = scene.lights.begin();
    for (std::size_t i = 0; i < extras.lights.size(); ++i)
        isWhole &= extras.lights[i].contains(storedKey) &&
                   restoreLight(plain.lights.at(i), *light++, objectIn(extras.lights[i], exportedKey));
    auto camera = scene.cameras.begin();
    for (std::size_t i = 0; i < extras.cameras.size(); ++i)
        if (extras.cameras[i].contains(storedKey))
            restoreCamera(plain.cameras.at(i), *camera++);
    for (Object& object : plain.objects)
        for (const QString& name : extras.shadowlessParts)
            object.parts[name].castsShadows = false;

    scene.objects = std::move(plain.objects);
    scene.lights = std::move(plain.lights);
    scene.cameras = std::move(plain.cameras);
    plain = std::move(scene);
    return isWhole;
}

bool holdsLook(const GltfExtras& extras)
{
    return extras.scene.contains(storedKey);
}

QJsonObject materialExtras(const Material& phong, const PbrMaterial& exported)
{
    Scene holder;
    holder.objects.emplace_back().material = phong;
    const QJsonObject document = documentOf(holder);
    return {{storedKey, jsonText(document["objects"][0]["material"])}, {exportedKey, jsonText(pbrNumbers(exported))}};
}

std::optional<Material> phongInExtras(const QJsonObject& extras, const PbrMaterial& current)
{
    if (!areNear(pbrNumbers(current), QJsonDocument::fromJson(extras[exportedKey].toString().toUtf8()).array()))
        return std::nullopt;
    const QJsonObject holder{{"shape", "cube"}, {"material", objectIn(extras, storedKey)}};
    try {
        return sceneIn({{"objects", QJsonArray{holder}}}).objects.at(0).material;
    } catch (const Error&) {
        return std::nullopt;
    }
}

QJsonObject shadowlessExtras()
{
    return {{shadowlessKey, 1}};
}

bool isShadowless(const QJsonObject& extras)
{
    return extras[shadowlessKey] == 1;
}

} // namespace chiaro
