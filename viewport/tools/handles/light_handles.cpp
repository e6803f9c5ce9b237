#include "viewport/tools/handles/light_handles.h"

#include "model/lights/light_pose.h"
#include "model/placement/placement.h"
#include "viewport/tools/guides.h"
#include "viewport/tools/handles/size_handles.h"
#include "viewport/tools/handles/turn_handles.h"
#include "viewport/tools/scene_rays.h"
#include "viewport/tools/snapping.h"

#include <QCoreApplication>
#include <QLineF>

#include <algorithm>

namespace chiaro {
namespace {

struct LightHandleText {
    Q_DECLARE_TR_FUNCTIONS(LightHandleText)
};

/// The angle, from 0 to 90 degrees, whose point on the rim is nearest to `pixel`. It is found by search because the
/// rim's arc may be seen edge on. `side` is 1 or -1.
float coneAngleAt(const DrawnCone& cone, float side, const Projector& view, QPointF pixel)
{
    float best = 0;
    double nearest = std::numeric_limits<double>::max();
    for (int tenths = 0; tenths <= 900; ++tenths) {
        const float degrees = float(tenths) / 10;
        const auto rim = view.pixelOf(cone.rimPoint(side * degrees));
        if (const double distance = rim ? QLineF(*rim, pixel).length() : nearest; distance < nearest) {
            nearest = distance;
            best = degrees;
        }
    }
    return best;
}

/// Dragging one cone angle past the other moves both.
DragMapping coneMapping(int row, bool isInner, const DrawnCone& cone, const Projector& view)
{
    return [=](const Pointer& pointer) {
        const float found = coneAngleAt(cone, isInner ? -1 : 1, view, pointer.pixel);
        const float degrees = std::max(pointer.snaps ? snapped(found, 5) : found, isInner ? 0.0f : 1.0f);
        const auto edit = [=](Scene& scene) {
            Light& light = scene.lights[row];
            light.innerAngle = isInner ? degrees : std::min(light.innerAngle, degrees);
            light.outerAngle = isInner ? std::max(light.outerAngle, degrees) : degrees;
        };
        return DragStep{edit, angleText(degrees)};
    };
}

DragMapping rangeMapping(int row, const Ray& line, float startRange, const Projector& view)
{
    const float metresPerPixel = view.metresPerPixel(line.at(startRange));
    return [=](const Pointer& pointer) -> std::optional<DragStep> {
        const auto reached = distanceAlong(line, view.rayAt(pointer.pixel));
        if (!reached)
            return std::nullopt;
        // The minimum range keeps the knob from vanishing under the icon.
        const double step = lengthStep(metresPerPixel);
        const float range = pointer.snaps ? std::max(snapped(*reached, step), float(step))
                                          : std::max(*reached, std::min(startRange, 20 * metresPerPixel));
        return DragStep{[=](Scene& scene) { scene.lights[row].range = range; }, lengthText(range)};
    };
}

/// This is for a knob that is drawn at the distance `parked` instead of at the range. Dragging it scales the range in
/// proportion.
DragMapping parkedRangeMapping(int row, const Ray& line, float parked, float startRange, const Projector& view)
{
    return [=](const Pointer& pointer) -> std::optional<DragStep> {
        const auto reached = distanceAlong(line, view.rayAt(pointer.pixel));
        if (!reached)
            return std::nullopt;
        const float found = startRange * std::max(*reached / parked, 0.02f);
        const float range = pointer.snaps ? roundedToTwoDigits(found) : found;
        return DragStep{[=](Scene& scene) { scene.lights[row].range = range; }, lengthText(range)};
    };
}

/// Aims at the surface under the pointer. Over the background, it aims at a point at the old target's depth.
DragMapping aimMapping(int row, const DrawnCone& cone, const Projector& view, SceneRays& rays)
{
    return [=, &rays](const Pointer& pointer) -> std::optional<DragStep> {
        const auto hit = rays.current().firstSeen(view.rayAt(pointer.pixel));
        glm::vec3 target = hit ? hit->position : view.pointAt(pointer.pixel, view.depthOf(cone.axis.at(cone.length)));
        if (pointer.snaps)
            target = snapped(target, lengthStep(view.metresPerPixel(target)));
        const glm::vec3 offset = target - cone.axis.origin;
        if (glm::length(offset) == 0)
            return std::nullopt;
        return DragStep{[=](Scene& scene) { aimLight(scene.lights[row], glm::normalize(offset)); },
                        lengthText(glm::length(offset))};
    };
}

/// Returns whether the dot is in the picture.
bool addDot(const LightKnobs& knobs, HandleId id, const glm::vec3& point, const QString& caption,
            const QString& undoText, const DragMapping& mapping, ShapeStyle style = ShapeStyle::Solid)
{
    const auto pixel = knobs.shownAt(point);
    if (!pixel)
        return false;
    const OverlayShapes shapes =
        id == HandleId::Aim
            ? OverlayShapes{discShape(*pixel, 9, ShapeStyle::Translucent), discShape(*pixel, 2, ShapeStyle::Solid)}
            : OverlayShapes{discShape(*pixel, id == HandleId::InnerCone ? 3.5 : 4.5, style)};
    knobs.add(id, caption, undoText, {{*pixel, shapes, mapping}});
    return true;
}

void addBeamHandles(const LightKnobs& knobs, SceneRays& rays)
{
    const Light& light = knobs.light();
    const DrawnCone cone(light, knobs.view, rays.latest().get());
    if (hasCone(light)) {
        const QString undoText = LightHandleText::tr("Change the cone of %1");
        addDot(knobs, HandleId::InnerCone, cone.rimPoint(-light.innerAngle), LightHandleText::tr("Inner angle"),
               undoText, coneMapping(knobs.row, true, cone, knobs.view));
        addDot(knobs, HandleId::OuterCone, cone.rimPoint(light.outerAngle), LightHandleText::tr("Outer angle"),
               undoText, coneMapping(knobs.row, false, cone, knobs.view));
    }
    addDot(knobs, HandleId::Aim, cone.axis.at(cone.length), LightHandleText::tr("Aim"), LightHandleText::tr("Aim %1"),
           aimMapping(knobs.row, cone, knobs.view, rays));
}

void addRangeHandle(const LightKnobs& knobs, SceneRays& rays)
{
    const Light& light = knobs.light();
    const Projector& view = knobs.view;
    const Ray line = knobs.rangeLine();
    const Ray toRange = hasCone(light) ? Ray{light.position, -axesOf(light)[2]} : line;
    const QString undoText = LightHandleText::tr("Change the range of %1");
    if (light.range && addDot(knobs, HandleId::Range, toRange.at(*light.range), LightHandleText::tr("Range"), undoText,
                              rangeMapping(knobs.row, toRange, *light.range, view)))
        return;

    // If there is no range, or it ends out of view, a hollow knob is drawn beside the light, clear of the move arrows.
    constexpr float parkedPixels = 120;
    const float parked = parkedPixels * view.metresPerPixel(light.position);
    if (parked <= 0)
        return;
    const auto surfaces = light.range ? nullptr : rays.latest();
    const float room = surfaces ? surfaces->roomAround(light.position).value_or(parked) : parked;
    addDot(knobs, HandleId::Range, line.at(parked),
           light.range ? LightHandleText::tr("Range: %1").arg(lengthText(*light.range))
                       : LightHandleText::tr("No range: drag to give it one"),
           undoText,
           parkedRangeMapping(knobs.row, line, parked, light.range.value_or(3 * std::max(room, parked)), view),
           ShapeStyle::Translucent);
}

} // namespace

void addLightHandles(Handles& handles, Document& document, int row, const Projector& view, SceneRays& rays)
{
    const LightKnobs knobs{handles, document, row, view};
    if (hasPosition(knobs.light())) {
        if (hasDirection(knobs.light()))
            addBeamHandles(knobs, rays);
        addRangeHandle(knobs, rays);
    }
    addSizeHandles(knobs);
    addTurnHandles(knobs, rays.latest().get());
}

} // namespace chiaro
