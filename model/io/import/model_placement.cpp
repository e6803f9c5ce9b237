#include "model/io/import/model_placement.h"

#include "model/base/messages.h"
#include "model/io/import/survey_offset.h"
#include "model/lights/light_pose.h"

#include <algorithm>

namespace chiaro {
namespace {

bool isWithinReach(const Object& object)
{
    return boundsOfParts(modelOf(object)).transformed(transformOf(object)).farthestFrom(glm::vec3(0)) <= maxModelReach;
}

const Object* objectFromSurvey(const glm::vec3& origin, const std::vector<Object>& objects)
{
    const auto found = std::ranges::find_if(objects, [&](const Object& other) {
        const glm::vec3 others = other.origin.value_or(glm::vec3(0));
        return others != glm::vec3(0) && glm::distance(others, origin) < maxModelReach / 2;
    });
    return found == objects.end() ? nullptr : &*found;
}

void moveLightsAndCameras(Scene& scene, const glm::mat4& transform)
{
    if (transform == glm::mat4(1))
        return;
    const float scale = std::cbrt(std::abs(glm::determinant(transform)));
    for (Light& light : scene.lights) {
        light.position = transform * glm::vec4(light.position, 1);
        const glm::vec3 up = transform * glm::vec4(axesOf(light)[1], 0);
        if (const glm::vec3 direction = transform * glm::vec4(light.direction, 0); glm::length(direction) > 0) {
            light.direction = glm::normalize(direction);
            rollTowards(light, up);
        }
        light.radius *= scale;
        if (hasSurface(light)) {
            light.width *= scale;
            light.height *= scale;
        }
    }
    for (Camera& camera : scene.cameras) {
        camera.position = transform * glm::vec4(camera.position, 1);
        camera.target = transform * glm::vec4(camera.target, 1);
    }
}

} // namespace

void chooseOrigin(Object& object, const std::vector<Object>& others)
{
    if (object.origin || !object.source.loaded)
        return;
    const Model& model = modelOf(object);
    const Bounds bounds = boundsOfParts(model);
    const glm::vec3 own = model.offset + surveyOffset(bounds.min, bounds.max);
    if (own == glm::vec3(0))
        return;
    // The object's own scale or position may already bring the model near.
    object.origin = glm::vec3(0);
    if (isWithinReach(object))
        return;
    const Object* neighbor = objectFromSurvey(own, others);
    object.origin = neighbor ? neighbor->origin : own;
}

QStringList placeNewModel(Scene& scene)
{
    if (scene.objects.empty())
        return {};
    Object& object = scene.objects.front();
    QStringList warnings;
    chooseOrigin(object, {});
    if (!isWithinReach(object)) {
        object.unit = LengthUnit::Millimeter;
        warnings << IoText::tr("It is too large to be in metres, so its unit was set to millimetres");
    }
    if (!isWithinReach(object))
        throw Error(
            IoText::tr("it reaches more than %1 km from the origin, even in millimetres").arg(maxModelReach / 1000));
    moveLightsAndCameras(scene, transformOf(object));
    return warnings;
}

void alignWithSurvey(Scene& imported, const Scene& existing)
{
    if (imported.objects.size() != 1)
        return;
    Object& object = imported.objects.front();
    const Object* neighbor = object.origin ? objectFromSurvey(*object.origin, existing.objects) : nullptr;
    const glm::mat4 before = transformOf(object);
    if (!neighbor || glm::determinant(before) == 0)
        return;
    const auto placement = [](auto& o) {
        return std::tie(o.position, o.rotation, o.scale, o.unit, o.upAxis, o.origin);
    };
    placement(object) = placement(*neighbor);
    moveLightsAndCameras(imported, transformOf(object) * glm::inverse(before));
}

} // namespace chiaro
