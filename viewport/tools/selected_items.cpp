#include "viewport/tools/selected_items.h"

#include "model/document/document.h"
#include "model/document/selection.h"
#include "model/lights/light_pose.h"
#include "model/scene/orientation.h"

#include <QCoreApplication>

namespace chiaro {

SelectedItems::SelectedItems(const Document& document)
    : lights(document.selection().lights()), object(document.selection().object())
{
    // While rows are being removed, the selection reports changes before it has caught up with the scene.
    std::erase_if(lights, [&](int row) { return row >= std::ssize(document.scene().lights); });
}

std::optional<glm::vec3> SelectedItems::pivot(const Scene& scene) const
{
    if (object)
        return scene.objects[*object].position;
    Bounds bounds;
    for (const int row : lights)
        if (hasPosition(scene.lights[row]))
            bounds.add(scene.lights[row].position);
    return bounds.isEmpty() ? std::nullopt : std::optional(bounds.center());
}

void SelectedItems::move(Scene& scene, const glm::vec3& from, const glm::vec3& to) const
{
    // Doubles make an item at `from` land exactly on `to`, and leave the other axes unchanged.
    const glm::dvec3 step = glm::dvec3(to) - glm::dvec3(from);
    const auto shift = [&](glm::vec3& position) { position = glm::dvec3(position) + step; };
    if (object)
        shift(scene.objects[*object].position);
    for (const int row : lights)
        if (hasPosition(scene.lights[row]))
            shift(scene.lights[row].position);
}

void SelectedItems::turn(Scene& scene, const Ray& axis, float degrees) const
{
    if (degrees == 0)
        return;
    const glm::dquat rotation =
        glm::angleAxis(glm::radians(double(degrees)), glm::normalize(glm::dvec3(axis.direction)));
    const auto swing = [&, pivot = glm::dvec3(axis.origin)](glm::vec3& position) {
        position = pivot + rotation * (glm::dvec3(position) - pivot);
    };
    if (object) {
        Object& turned = scene.objects[*object];
        swing(turned.position);
        turned.rotation = rotationAngles(rotation * orientationOf(turned));
    }
    for (const int row : lights) {
        Light& light = scene.lights[row];
        if (hasPosition(light))
            swing(light.position);
        turnLight(light, rotation);
    }
}

void SelectedItems::resizeLights(Scene& scene, float factor) const
{
    for (const int row : lights) {
        Light& light = scene.lights[row];
        if (hasPosition(light))
            light.radius *= factor;
        if (hasSurface(light)) {
            light.width *= factor;
            light.height *= factor;
        }
    }
}

QString SelectedItems::title(const Scene& scene) const
{
    if (object)
        return scene.objects[*object].name;
    return lights.size() == 1 ? scene.lights[lights.front()].name
                              : QCoreApplication::translate("SelectedItems", "%1 lights").arg(lights.size());
}

} // namespace chiaro
