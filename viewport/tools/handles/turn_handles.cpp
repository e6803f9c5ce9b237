#include "viewport/tools/handles/turn_handles.h"

#include "model/lights/light_pose.h"
#include "viewport/tools/environment_dial.h"
#include "viewport/tools/guides.h"
#include "viewport/tools/handles/transform_drags.h"
#include "viewport/tools/shape_guides.h"
#include "viewport/tools/snapping.h"

#include <QCoreApplication>
#include <QLineF>
#include <glm/trigonometric.hpp>

#include <algorithm>

namespace chiaro {
namespace {

struct RollText {
    Q_DECLARE_TR_FUNCTIONS(RollText)
};

/// Sets an angle, snapped and wrapped to within half a turn.
DragStep angleStep(int row, float Light::*angle, float found, bool snaps)
{
    const float degrees = snapped(std::remainder(found, 360.0f), snaps ? 15 : 0.1);
    return {[=](Scene& scene) { scene.lights[row].*angle = degrees; }, angleText(degrees)};
}

QString rotateText()
{
    return RollText::tr("Rotate %1");
}

/// The circle on which the roll knob goes: outside a gobo's frame, or else outside the shape and the move arrows.
Ring rollRing(const Light& light, const Projector& view, const RayScene* rays)
{
    const DrawnCone cone(light, view, rays);
    if (hasGobo(light)) {
        const float angle = glm::radians(light.outerAngle);
        const glm::vec3 center = cone.axis.at(cone.length * std::cos(angle));
        return {{center, cone.axis.direction},
                goboPeak * cone.length * std::sin(angle) + 18 * std::abs(view.metresPerPixel(center))};
    }
    const float pixel = std::abs(view.metresPerPixel(light.position));
    return {cone.axis, std::max(halfSizeOf(light).y + 30 * pixel, 116 * pixel)};
}

void addRollHandle(const LightKnobs& knobs, const RayScene* rays)
{
    const Light& light = knobs.light();
    Ring ring = rollRing(light, knobs.view, rays);
    const glm::mat3 axes = axesOf(light);
    const auto onRing = [&](float angle) {
        return ring.axis.origin + ring.radius * (std::sin(angle) * axes[0] + std::cos(angle) * axes[1]);
    };
    // The knob is at the top of the light, unless that points along the line of sight, where the icon would hide it.
    const auto top = knobs.view.pixelOf(onRing(0));
    const auto middle = knobs.view.pixelOf(ring.axis.origin);
    const float place = top && middle && !hasGobo(light) && QLineF(*top, *middle).length() < 24 ? -0.6f : 0;
    const auto pixel = knobs.shownAt(onRing(place));
    if (!pixel)
        return;
    ring.isHeldBehind = glm::dot(onRing(place) - ring.axis.origin, ring.axis.origin - knobs.view.camera().position) > 0;
    const float span = std::min(16 * knobs.view.metresPerPixel(onRing(place)) / ring.radius, 0.6f);
    std::vector<glm::vec3> arc;
    for (int step = -4; step <= 4; ++step)
        arc.push_back(onRing(place + span * float(step) / 4));
    OverlayShapes shapes;
    addLine(shapes, knobs.view, arc, ShapeStyle::Handle);
    shapes.push_back(discShape(*pixel, 3.5, ShapeStyle::Solid));
    const auto mapping = [row = knobs.row, start = light.roll, angleAt = turnMeasure(knobs.view, *pixel, ring)](
                             const Pointer& pointer) -> std::optional<DragStep> {
        const auto radians = angleAt(pointer.pixel);
        if (!radians)
            return std::nullopt;
        return angleStep(row, &Light::roll, start + glm::degrees(*radians), pointer.snaps);
    };
    knobs.add(HandleId::Roll, RollText::tr("Roll"), RollText::tr("Roll %1"), {{*pixel, shapes, mapping}});
}

/// The whole ring can be taken, and turns by as much as the pointer goes round it.
void addRotationHandle(const LightKnobs& knobs)
{
    const EnvironmentDial dial(knobs.view, knobs.document.scene().lights, knobs.row);
    const float start = knobs.light().rotation;
    const DragFactory startDrag = [=, &document = knobs.document, row = knobs.row,
                                   undoText = rotateText().arg(knobs.light().name)](QPointF press) {
        return std::make_unique<EditDrag>(document, undoText, [=](const Pointer& pointer) {
            const float turn = dial.rotationAt(pointer.pixel) - dial.rotationAt(press);
            return angleStep(row, &Light::rotation, start + turn, pointer.snaps);
        });
    };
    knobs.handles.push_back({HandleId::Rotation,
                             {discShape(dial.center(), EnvironmentDial::radius, ShapeStyle::Handle),
                              discShape(dial.pixelOf(start), 4.5, ShapeStyle::Solid)},
                             RollText::tr("Rotation"),
                             startDrag});
}

} // namespace

void addTurnHandles(const LightKnobs& knobs, const RayScene* rays)
{
    if (rollMatters(knobs.light()))
        addRollHandle(knobs, rays);
    if (hasRotation(knobs.light()))
        addRotationHandle(knobs);
}

std::unique_ptr<Drag> dragEnvironmentIcon(Document& document, QPointF press, int row)
{
    constexpr float degreesPerPixel = 0.5f;
    const Light& light = document.scene().lights[row];
    if (!hasRotation(light))
        return nullptr;
    // The backdrop moves the same way as the pointer.
    return std::make_unique<EditDrag>(document, rotateText().arg(light.name),
                                      [=, start = light.rotation](const Pointer& pointer) {
                                          const float turn = degreesPerPixel * float(press.x() - pointer.pixel.x());
                                          return angleStep(row, &Light::rotation, start + turn, pointer.snaps);
                                      });
}

} // namespace chiaro
