#include "viewport/tools/guides.h"

#include "viewport/tools/sky_dome.h"

#include <glm/trigonometric.hpp>

#include <array>

namespace chiaro {
namespace {

glm::vec3 outlineSide(const Ray& axis, const Projector& view)
{
    const glm::vec3 side = glm::cross(axis.direction, view.camera().position - axis.origin);
    return glm::length(side) > 1e-6f ? glm::normalize(side) : lookBasis(axis.direction)[0];
}

float drawnConeLength(const Light& light, const Ray& axis, const Projector& view, const RayScene* rays)
{
    const float fromEye = glm::distance(light.position, view.camera().position);
    const float open = 0.6f * fromEye * halfExtent(view.camera(), 1).y;
    // Starting a little way out passes the glass of the lamp that the light may sit in.
    const float shortest = 0.15f * open;
    const auto hit = rays ? rays->firstHit({axis.at(shortest), axis.direction}, 20 * open) : std::nullopt;
    const float length = hit ? shortest + hit->distance : open;
    // Short of the range, so that the two can be told apart.
    return light.range && length > *light.range ? 0.75f * *light.range : length;
}

/// The two lines along which the cone is seen edge on. From inside it there are none, and any two will do.
void addConeOutline(Marks& marks, const DrawnCone& cone, float angle, const Projector& view)
{
    const glm::vec3 front = glm::cross(cone.side, cone.axis.direction);
    const glm::vec3 toEye = view.camera().position - cone.axis.origin;
    const float along = std::sin(angle) * glm::dot(toEye, cone.axis.direction);
    const float across = std::cos(angle) * glm::dot(toEye, front);
    const float lean = std::abs(along) < across ? along / across : 0;
    const glm::vec3 middle = cone.axis.at(cone.length * std::cos(angle)) + cone.length * std::sin(angle) * lean * front;
    const glm::vec3 apart = cone.length * std::sin(angle) * std::sqrt(1 - lean * lean) * cone.side;
    addLine(marks, view, std::array{middle + apart, cone.axis.origin, middle - apart}, MarkStyle::Guide);
}

void addConeGuides(Marks& marks, const Light& light, const Projector& view, const RayScene* rays)
{
    const DrawnCone cone(light, view, rays);
    const auto addRim = [&](float degrees, MarkStyle style) {
        const float angle = glm::radians(degrees);
        const glm::vec3 center = cone.axis.at(cone.length * std::cos(angle));
        addLine(marks, view, circlePoints(center, cone.axis.direction, cone.length * std::sin(angle)), style);
    };
    addRim(light.innerAngle, MarkStyle::Faint);
    addRim(light.outerAngle, MarkStyle::Guide);
    addConeOutline(marks, cone, glm::radians(light.outerAngle), view);
    addLine(marks, view, std::array{light.position, cone.axis.at(light.range.value_or(cone.length))}, MarkStyle::Faint);
}

void addPointGuides(Marks& marks, const Light& light, const Projector& view, const RayScene* rays)
{
    if (light.range) {
        addLine(marks, view, circlePoints(light.position, view.forward(), *light.range), MarkStyle::Guide);
        addLine(marks, view, circlePoints(light.position, {0, 1, 0}, *light.range), MarkStyle::Faint);
    }
    // A plumb line tells how deep in the picture the light is.
    if (const auto floor = rays ? rays->firstHit({light.position, {0, -1, 0}}) : std::nullopt) {
        addLine(marks, view, std::array{light.position, floor->position}, MarkStyle::Faint);
        addLine(marks, view, circlePoints(floor->position, floor->normal, 7 * view.metresPerPixel(floor->position)),
                MarkStyle::Guide);
    }
}

} // namespace

DrawnCone::DrawnCone(const Light& light, const Projector& view, const RayScene* rays)
    : axis{light.position, -lookBasis(light.direction)[2]}, side(outlineSide(axis, view)),
      length(drawnConeLength(light, axis, view, rays))
{
}

glm::vec3 DrawnCone::rimPoint(float degrees) const
{
    const float angle = glm::radians(degrees);
    return axis.at(length * std::cos(angle)) + length * std::sin(angle) * side;
}

void addLightGuides(Marks& marks, const Light& light, const Projector& view, const RayScene* rays)
{
    switch (light.type) {
    case LightType::Directional:
        SkyDome(view).addGuide(marks, light.direction);
        break;
    case LightType::Point:
        addPointGuides(marks, light, view, rays);
        break;
    case LightType::Spot:
        addConeGuides(marks, light, view, rays);
        break;
    }
}

void addObjectGuides(Marks& marks, const Object& object, const PartNames& parts, const Projector& view)
{
    Object unplaced;
    unplaced.source = object.source;

    unplaced.shape = object.shape;
    unplaced.parts = object.parts;
    const Bounds box = worldBounds(unplaced, parts);
    if (box.isEmpty())
        return;

    const glm::mat4 toWorld = transformOf(object);
    const auto cornerAt = [&](int corner) -> glm::vec3 {
        return toWorld * glm::vec4(glm::mix(box.min, box.max, glm::bvec3(corner & 1, corner & 2, corner & 4)), 1);
    };
    for (int corner = 0; corner < 8; ++corner) {
        for (const int axisBit : {1, 2, 4}) {
            const glm::vec3 from = cornerAt(corner);
            addLine(marks, view, std::array{from, glm::mix(from, cornerAt(corner ^ axisBit), 0.2f)}, MarkStyle::Guide);
        }
    }
}

} // namespace chiaro
