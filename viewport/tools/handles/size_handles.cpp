#include "viewport/tools/handles/size_handles.h"

#include "model/lights/light_pose.h"
#include "viewport/tools/shape_guides.h"
#include "viewport/tools/sky_dome.h"
#include "viewport/tools/snapping.h"

#include <QCoreApplication>
#include <QLineF>
#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <array>

namespace chiaro {
namespace {

struct SizeText {
    Q_DECLARE_TR_FUNCTIONS(SizeText)
};

/// A knob for a size that may be zero stands this many pixels further out, clear of the icon and the move squares.
constexpr float stalkPixels = 48;
constexpr float sunStalkPixels = 26;

OverlayShape squareShape(QPointF center)
{
    return {QRectF(center - QPointF(3.5, 3.5), QSizeF(7, 7)), ShapeStyle::Solid};
}

QString resizeText()
{
    return SizeText::tr("Resize %1");
}

/// A side never shrinks to nothing, which would leave no outline to take hold of.
float draggedSide(float length, float metresPerPixel, bool snaps)
{
    const double step = lengthStep(metresPerPixel);
    return snaps ? std::max(snapped(length, step), float(step)) : std::max(length, 2 * metresPerPixel);
}

/// Along a line that is seen end on, one pixel would be a long way.
bool isEndOn(const Ray& line, const Projector& view)
{
    const glm::vec3 sight = view.rayAt(view.pixelOf(line.origin).value_or(view.center())).direction;
    return glm::length(glm::cross(line.direction, sight)) < 0.2f;
}

/// The knob for `side` at half its length along `line`, which starts at the light's centre. It has no shapes yet.
std::optional<Knob> sideKnob(const LightKnobs& knobs, float Light::*side, const Ray& line)
{
    const glm::vec3 point = line.at(knobs.light().*side / 2);
    const auto pixel = knobs.view.pixelOf(point);
    if (!pixel || isEndOn({point, line.direction}, knobs.view))
        return std::nullopt;
    const auto mapping = [=, row = knobs.row, view = knobs.view](const Pointer& pointer) -> std::optional<DragStep> {
        const auto reached = distanceAlong(line, view.rayAt(pointer.pixel));
        if (!reached)
            return std::nullopt;
        const float length = draggedSide(2 * *reached, view.metresPerPixel(point), pointer.snaps);
        return DragStep{[=](Scene& scene) { scene.lights[row].*side = length; }, lengthText(length)};
    };
    return Knob{*pixel, {}, mapping};
}

void addEdgeHandle(const LightKnobs& knobs, int axis)
{
    const Light& light = knobs.light();
    const glm::mat3 axes = axesOf(light);
    const glm::vec3 half = halfSizeOf(light);
    const glm::vec3 along = half[1 - axis] * axes[1 - axis];
    std::vector<Knob> edges;
    for (const float sign : {1.0f, -1.0f}) {
        const Ray line{light.position, sign * axes[axis]};
        if (auto edge = sideKnob(knobs, axis == 0 ? &Light::width : &Light::height, line)) {
            const glm::vec3 middle = line.at(half[axis]);
            addLine(edge->shapes, knobs.view, std::array{middle - along, middle + along}, ShapeStyle::Handle);
            edges.push_back(*edge);
        }
    }
    knobs.add(axis == 0 ? HandleId::Width : HandleId::Height,
              axis == 0 ? SizeText::tr("Width") : SizeText::tr("Height"), resizeText(), edges);
}

/// `signs` tell which corner it is.
DragMapping cornerMapping(const LightKnobs& knobs, glm::vec2 signs, float metresPerPixel)
{
    return [=, row = knobs.row, view = knobs.view, center = knobs.light().position,
            axes = axesOf(knobs.light())](const Pointer& pointer) -> std::optional<DragStep> {
        const auto reached = pointOnPlane(view.rayAt(pointer.pixel), center, axes[2]);
        if (!reached)
            return std::nullopt;
        const glm::vec2 size = 2.0f * signs * glm::vec2((*reached - center) * axes);
        const float width = draggedSide(size.x, metresPerPixel, pointer.snaps);
        const float height = draggedSide(size.y, metresPerPixel, pointer.snaps);
        const auto edit = [=](Scene& scene) {
            scene.lights[row].width = width;
            scene.lights[row].height = height;
        };
        return DragStep{edit, SizeText::tr("%1 × %2").arg(lengthText(width), lengthText(height))};
    };
}

constexpr std::array<glm::vec2, 4> cornerSigns{{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

void addRectangleHandles(const LightKnobs& knobs)
{
    const Light& light = knobs.light();
    const glm::mat3 axes = axesOf(light);
    std::vector<Knob> corners;
    for (const glm::vec2 signs : cornerSigns) {
        const glm::vec3 point = light.position + axes * (halfSizeOf(light) * glm::vec3(signs, 0));
        const auto pixel = knobs.shownAt(point);
        if (pixel && std::abs(glm::dot(knobs.view.rayAt(*pixel).direction, axes[2])) > 0.1f)
            corners.push_back(
                {*pixel, {squareShape(*pixel)}, cornerMapping(knobs, signs, knobs.view.metresPerPixel(point))});
    }
    knobs.add(HandleId::Corner, SizeText::tr("Width and height"), resizeText(), corners);
    addEdgeHandle(knobs, 0);
    addEdgeHandle(knobs, 1);
}

/// `ways` lead from the centre to the knobs, in the light's own axes.
void addWidthHandle(const LightKnobs& knobs, const QString& caption, std::span<const glm::vec2> ways)
{
    const Light& light = knobs.light();
    std::vector<Knob> squares;
    for (const glm::vec2 way : ways) {
        const Ray line{light.position, axesOf(light) * glm::vec3(glm::normalize(way), 0)};
        if (auto knob = sideKnob(knobs, &Light::width, line)) {
            knob->shapes = {squareShape(knob->pixel)};
            squares.push_back(*knob);
        }
    }
    knobs.add(HandleId::Width, caption, resizeText(), squares);
}

/// Of `ways`, the one that is farthest on screen from the move gizmo, the range knob and the light's axis.
glm::vec3 clearestWay(const LightKnobs& knobs, const std::vector<glm::vec3>& ways)
{
    const Light& light = knobs.light();
    const glm::vec3 sight = glm::normalize(light.position - knobs.view.camera().position);
    std::vector<glm::vec3> taken{knobs.rangeLine().direction,
                                 hasDirection(light) ? -axesOf(light)[2] : glm::vec3(0, -1, 0)};
    // The gizmo's arrows and squares lie on the edges of the triangle between the three axes.
    const glm::mat3 world(1);
    for (int axis = 0; axis < 3; ++axis)
        for (const float share : {0.0f, 0.37f, 0.5f, 0.63f})
            taken.push_back(glm::mix(world[axis], world[(axis + 1) % 3], share));
    return std::ranges::min(ways, {}, [&](const glm::vec3& way) {
        float nearest = -1;
        for (const glm::vec3& other : taken)
            if (const glm::vec3 seen = other - glm::dot(other, sight) * sight; glm::length(seen) > 0.1f)
                nearest = std::max(nearest, glm::dot(way, glm::normalize(seen)));
        return nearest;
    });
}

/// `line` starts at the centre of a ball or on the axis of a tube.
void addRadiusHandle(const LightKnobs& knobs, const Ray& line)
{
    const float radius = knobs.light().radius;
    const float metresPerPixel = knobs.view.metresPerPixel(line.origin);
    const float stalk = stalkPixels * metresPerPixel;
    const auto pixel = knobs.shownAt(line.at(radius + stalk));
    if (!pixel)
        return;
    const auto mapping = [=, row = knobs.row, view = knobs.view](const Pointer& pointer) -> std::optional<DragStep> {
        const auto reached = distanceAlong(line, view.rayAt(pointer.pixel));
        if (!reached)
            return std::nullopt;
        const float found = std::max(*reached - stalk, 0.0f);
        const float dragged = pointer.snaps ? snapped(found, lengthStep(metresPerPixel)) : found;
        return DragStep{[=](Scene& scene) { scene.lights[row].radius = dragged; }, lengthText(dragged)};
    };
    OverlayShapes shapes;
    addLine(shapes, knobs.view, std::array{line.at(radius), line.at(radius + stalk)}, ShapeStyle::Guide);
    shapes.push_back(squareShape(*pixel));
    knobs.add(HandleId::Radius, radius > 0 ? SizeText::tr("Radius") : SizeText::tr("No radius: drag for soft shadows"),
              resizeText(), {{*pixel, shapes, mapping}});
}

void addBallHandle(const LightKnobs& knobs)
{
    constexpr int candidates = 48;
    std::vector<glm::vec3> ways;
    for (int candidate = 0; candidate < candidates; ++candidate) {
        const float angle = glm::two_pi<float>() * float(candidate) / candidates;
        ways.push_back(knobs.view.basis() * glm::vec3(std::cos(angle), std::sin(angle), 0));
    }
    addRadiusHandle(knobs, {knobs.light().position, clearestWay(knobs, ways)});
}

void addTubeHandles(const LightKnobs& knobs)
{
    addWidthHandle(knobs, SizeText::tr("Length"), std::array{glm::vec2(1, 0), glm::vec2(-1, 0)});
    // The radius knob is on the half of the tube that leads away from the move arrows.
    const Ray axis{knobs.light().position, axesOf(knobs.light())[0]};
    const float along = std::copysign(0.3f * knobs.light().width, -glm::dot(axis.direction, glm::vec3(1)));
    const glm::vec3 side = outlineSide(axis, knobs.view);
    addRadiusHandle(knobs, {axis.at(along), clearestWay(knobs, {side, -side})});
}

/// The stalk grows with the root of the diameter, so that the sun's half a degree is as easy to set as a wide sky.
void addSunDiscHandle(const LightKnobs& knobs)
{
    constexpr double pixelsPerRootDegree = 12;
    const float diameter = knobs.light().angularDiameter;
    const QPointF icon = SkyDome(knobs.view).pixelOf(knobs.light().direction);
    // It slants towards the middle of the picture, where there is room, on the side away from the elevation's arc.
    const QLineF inwards(icon, knobs.view.center());
    const QPointF way = QLineF::fromPolar(1, inwards.angle() + std::copysign(55, inwards.dx() * inwards.dy())).p2();
    const QPointF pixel = icon + way * (sunStalkPixels + pixelsPerRootDegree * std::sqrt(diameter));
    const auto mapping = [=, row = knobs.row](const Pointer& pointer) {
        const double root =
            std::max(QPointF::dotProduct(pointer.pixel - icon, way) - sunStalkPixels, 0.0) / pixelsPerRootDegree;
        const float found = std::min(float(root * root), 180.0f);
        const float degrees = pointer.snaps ? snapped(found, found < 5 ? 0.5 : 5) : snapped(found, 0.1);
        return DragStep{[=](Scene& scene) { scene.lights[row].angularDiameter = degrees; }, angleText(degrees)};
    };
    knobs.add(HandleId::AngularDiameter,
              diameter > 0 ? SizeText::tr("Diameter") : SizeText::tr("No diameter: drag for soft shadows"),
              resizeText(), {{pixel, {{QPolygonF({icon, pixel})}, squareShape(pixel)}, mapping}});
}

} // namespace

void addSizeHandles(const LightKnobs& knobs)
{
    const Light& light = knobs.light();
    if (isSun(light))
        addSunDiscHandle(knobs);
    if (!hasPosition(light) || light.position == knobs.view.camera().position)
        return;
    if (!hasSurface(light)) {
        addBallHandle(knobs);
        return;
    }
    switch (light.shape) {
    case AreaShape::Rectangle:
        addRectangleHandles(knobs);
        break;
    case AreaShape::Disc:
        addWidthHandle(knobs, SizeText::tr("Diameter"), cornerSigns);
        break;
    case AreaShape::Tube:
        addTubeHandles(knobs);
        break;
    }
}

} // namespace chiaro
