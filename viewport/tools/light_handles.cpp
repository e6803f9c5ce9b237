#include "viewport/tools/light_handles.h"

#include "model/placement/placement.h"
#include "viewport/tools/guides.h"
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

/// The angle, from 0 to 90 degrees, whose point on the rim is nearest to `pixel`. A search, since the rim's arc may be
/// seen edge on. `side` is 1 or -1.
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

/// Each angle pushes the other rather than passing it.
DragRule coneRule(int row, bool isInner, const DrawnCone& cone, const Projector& view)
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

DragRule rangeRule(int row, const Ray& line, float startRange, const Projector& view)
{
    const float metresPerPixel = view.metresPerPixel(line.at(startRange));
    return [=](const Pointer& pointer) -> std::optional<DragStep> {
        const auto reached = distanceAlong(line, view.rayAt(pointer.pixel));
        if (!reached)
            return std::nullopt;
        // Its least keeps the knob from vanishing under the icon.
        const double step = lengthStep(metresPerPixel);
        const float range = pointer.snaps ? std::max(snapped(*reached, step), float(step))
                                          : std::max(*reached, std::min(startRange, 20 * metresPerPixel));
        return DragStep{[=](Scene& scene) { scene.lights[row].range = range; }, lengthText(range)};
    };
}

/// For a knob that stands at `parked` along `line` in place of the range: the range follows it in proportion.
DragRule parkedRangeRule(int row, const Ray& line, float parked, float startRange, const Projector& view)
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

/// At the surface under the pointer; over the background, at a point as deep as the target was.
DragRule aimRule(int row, const DrawnCone& cone, const Projector& view, SceneRays& rays)
{
    return [=, &rays](const Pointer& pointer) -> std::optional<DragStep> {
        const auto hit = rays.current().firstHit(view.rayAt(pointer.pixel));
        glm::vec3 target = hit ? hit->position : view.pointAt(pointer.pixel, view.depthOf(cone.axis.at(cone.length)));
        if (pointer.snaps)
            target = snapped(target, lengthStep(view.metresPerPixel(target)));
        const glm::vec3 offset = target - cone.axis.origin;
        if (glm::length(offset) == 0)
            return std::nullopt;
        return DragStep{[=](Scene& scene) { scene.lights[row].direction = glm::normalize(offset); },
                        lengthText(glm::length(offset))};
    };
}

/// A point light's range knob is on the side with more room, and off the level where the move arrows lie.
Ray rangeLine(const Light& light, const Projector& view)
{
    const bool onTheRight = glm::dot(light.position - view.camera().position, view.basis()[0]) > 0;
    return {light.position, view.basis() * glm::vec3(onTheRight ? -0.8f : 0.8f, 0.6f, 0)};
}

} // namespace

void addLightHandles(Handles& handles, Document& document, int row, const Projector& view, SceneRays& rays)
{
    const Light& light = document.scene().lights[row];
    const auto addKnob = [&](HandleId id, const glm::vec3& point, const QString& caption, const QString& undoText,
                             const DragRule& rule, MarkStyle style = MarkStyle::Solid) {
        const auto pixel = view.pixelOf(point);
        if (!pixel || !QRectF(QPointF(), view.size()).contains(*pixel))
            return false;
        const Marks marks = id == HandleId::Aim
                                ? Marks{discMark(*pixel, 9, MarkStyle::Veil), discMark(*pixel, 2, MarkStyle::Solid)}
                                : Marks{discMark(*pixel, id == HandleId::InnerCone ? 3.5 : 4.5, style)};
        const Grab grab = [&document, rule, undoText = undoText.arg(light.name), knob = *pixel](QPointF press) {
            // The rule follows the knob's middle, so that nothing jumps when it is taken by the edge.
            return std::make_unique<EditDrag>(document, undoText, [=](const Pointer& pointer) {
                return rule({pointer.pixel + knob - press, pointer.snaps});
            });
        };
        handles.push_back({id, marks, caption, grab});
        return true;
    };

    Ray toRange = rangeLine(light, view);
    if (hasCone(light)) {
        const DrawnCone cone(light, view, rays.latest().get());
        const QString undoText = LightHandleText::tr("Change the cone of %1");
        addKnob(HandleId::InnerCone, cone.rimPoint(-light.innerAngle), LightHandleText::tr("Inner angle"), undoText,
                coneRule(row, true, cone, view));
        addKnob(HandleId::OuterCone, cone.rimPoint(light.outerAngle), LightHandleText::tr("Outer angle"), undoText,
                coneRule(row, false, cone, view));
        addKnob(HandleId::Aim, cone.axis.at(cone.length), LightHandleText::tr("Aim"), LightHandleText::tr("Aim %1"),
                aimRule(row, cone, view, rays));
        toRange = cone.axis;
    }
    if (!hasPosition(light))
        return;
    const QString undoText = LightHandleText::tr("Change the range of %1");
    if (light.range && addKnob(HandleId::Range, toRange.at(*light.range), LightHandleText::tr("Range"), undoText,
                               rangeRule(row, toRange, *light.range, view)))
        return;

    // With no range, or one that ends out of view, a hollow knob waits beside the light, clear of the move arrows.
    constexpr float parkedPixels = 120;
    const float parked = parkedPixels * view.metresPerPixel(light.position);
    if (parked <= 0)
        return;
    const auto surfaces = light.range ? nullptr : rays.latest();
    const float room = surfaces ? surfaces->roomAround(light.position).value_or(parked) : parked;
    const Ray line = rangeLine(light, view);
    addKnob(HandleId::Range, line.at(parked),
            light.range ? LightHandleText::tr("Range: %1").arg(lengthText(*light.range))
                        : LightHandleText::tr("No range: drag to give it one"),
            undoText, parkedRangeRule(row, line, parked, light.range.value_or(3 * std::max(room, parked)), view),
            MarkStyle::Veil);
}

} // namespace chiaro
