#include "viewport/tools/guides.h"

#include "viewport/tools/environment_dial.h"
#include "viewport/tools/shape_guides.h"
#include "viewport/tools/sky_dome.h"

#include <glm/trigonometric.hpp>

#include <array>

namespace chiaro {
namespace {

float drawnConeLength(const Light& light, const Ray& axis, const Projector& view, const RayScene* rays)
{
    const float fromEye = glm::distance(light.position, view.camera().position);
    const float open = 0.6f * fromEye * halfExtent(view.camera(), 1).y;
    // The ray starts a little way out, to pass any glass fixture that the light sits in.
    const float shortest = 0.15f * open;
    const auto hit = rays ? rays->firstHit({axis.at(shortest), axis.direction}, 20 * open) : std::nullopt;
    const float length = hit ? shortest + hit->distance : open;
    // The cone stops short of the range, so that their handles do not overlap.
    return light.range && length > *light.range ? 0.75f * *light.range : length;
}

/// Adds the two lines of the cone's silhouette. From inside the cone there is no silhouette, and any two lines will do.
void addConeOutline(OverlayShapes& shapes, const DrawnCone& cone, float angle, const Projector& view)
{
    const glm::vec3 front = glm::cross(cone.side, cone.axis.direction);
    const glm::vec3 toEye = view.camera().position - cone.axis.origin;
    const float along = std::sin(angle) * glm::dot(toEye, cone.axis.direction);
    const float across = std::cos(angle) * glm::dot(toEye, front);
    const float lean = std::abs(along) < across ? along / across : 0;
    const glm::vec3 middle = cone.axis.at(cone.length * std::cos(angle)) + cone.length * std::sin(angle) * lean * front;
    const glm::vec3 apart = cone.length * std::sin(angle) * std::sqrt(1 - lean * lean) * cone.side;
    addLine(shapes, view, std::array{middle + apart, cone.axis.origin, middle - apart}, ShapeStyle::Guide);
}

void addConeGuides(OverlayShapes& shapes, const Light& light, const Projector& view, const RayScene* rays)
{
    const DrawnCone cone(light, view, rays);
    addConeRims(shapes, light, cone.axis, cone.length, view);
    addConeOutline(shapes, cone, glm::radians(light.outerAngle), view);
    addLine(shapes, view, std::array{light.position, cone.axis.at(light.range.value_or(cone.length))},
            ShapeStyle::Faint);
}

void addPlaceGuides(OverlayShapes& shapes, const Light& light, const Projector& view, const RayScene* rays)
{
    if (light.range) {
        addLine(shapes, view, circlePoints(light.position, view.forward(), *light.range), ShapeStyle::Guide);
        addLine(shapes, view, circlePoints(light.position, {0, 1, 0}, *light.range), ShapeStyle::Faint);
    }
    if (hasDirection(light)) {
        const DrawnCone beam(light, view, rays);
        addLine(shapes, view, std::array{light.position, beam.axis.at(beam.length)}, ShapeStyle::Faint);
        return;
    }
    // A line down to the floor shows how far into the scene the light is.
    if (const auto floor = rays ? rays->firstHit({light.position, {0, -1, 0}}) : std::nullopt) {
        addLine(shapes, view, std::array{light.position, floor->position}, ShapeStyle::Faint);
        addLine(shapes, view, circlePoints(floor->position, floor->normal, 7 * view.metresPerPixel(floor->position)),
                ShapeStyle::Guide);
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

void addConeRims(OverlayShapes& shapes, const Light& light, const Ray& axis, float length, const Projector& view)
{
    const auto addRim = [&](float degrees, ShapeStyle style) {
        const float angle = glm::radians(degrees);
        const glm::vec3 center = axis.at(length * std::cos(angle));
        addLine(shapes, view, circlePoints(center, axis.direction, length * std::sin(angle)), style);
    };
    addRim(light.innerAngle, ShapeStyle::Faint);
    addRim(light.outerAngle, ShapeStyle::Guide);
    if (const float angle = glm::radians(light.outerAngle); hasGobo(light))
        addGoboFrame(shapes, axis.at(length * std::cos(angle)), axesOf(light), length * std::sin(angle), view);
}

void addLightGuides(OverlayShapes& shapes, const std::vector<Light>& lights, int row, const Projector& view,
                    const RayScene* rays)
{
    const Light& light = lights[row];
    switch (light.type) {
    case LightType::Directional:
        SkyDome(view).addGuide(shapes, light.direction);
        SkyDome(view).addDisc(shapes, light.direction, light.angularDiameter);
        break;
    case LightType::Point:
    case LightType::Area:
        addPlaceGuides(shapes, light, view, rays);
        break;
    case LightType::Spot:
        addConeGuides(shapes, light, view, rays);
        break;
    case LightType::Environment:
        if (hasRotation(light))
            EnvironmentDial(view, lights, row).addGuide(shapes, light.rotation);
        break;
    }
    addShapeOutline(shapes, light, view);
    addProfileCurves(shapes, light, view);
}

void addObjectGuides(OverlayShapes& shapes, const Object& object, const PartNames& parts, const Projector& view)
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
            addLine(shapes, view, std::array{from, glm::mix(from, cornerAt(corner ^ axisBit), 0.2f)},
                    ShapeStyle::Guide);
        }
    }
}

} // namespace chiaro
