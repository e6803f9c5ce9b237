#include "viewport/tools/handles/transform_drags.h"

#include "viewport/tools/selected_items.h"
#include "viewport/tools/snapping.h"

#include <QCoreApplication>
#include <QLineF>
#include <QLocale>
#include <glm/trigonometric.hpp>

namespace chiaro {
namespace {

struct TurnText {
    Q_DECLARE_TR_FUNCTIONS(TurnText)
};

using ScaleEdit = std::function<void(Scene&, float factor)>;

std::unique_ptr<Drag> dragByFactor(Document& document, const DragMeasure& factorAt, const ScaleEdit& scale)
{
    const auto mapping = [=](const Pointer& pointer) -> std::optional<DragStep> {
        const auto measured = factorAt(pointer.pixel);
        if (!measured)
            return std::nullopt;
        // The scale never reaches zero, because a flattened object could not be picked or scaled back.
        const float factor = pointer.snaps ? std::max(snapped(*measured, 0.1), 0.1f) : std::max(*measured, 0.01f);
        return DragStep{[=](Scene& scene) { scale(scene, factor); },
                        TurnText::tr("× %1").arg(QLocale().toString(factor, 'f', 2))};
    };
    const QString title = SelectedItems(document).title(document.scene());
    return std::make_unique<EditDrag>(document, TurnText::tr("Scale %1").arg(title), mapping);
}

std::unique_ptr<Drag> dragScale(Document& document, int row, const glm::bvec3& axes, const DragMeasure& factorAt)
{
    return dragByFactor(document, factorAt, [=](Scene& scene, float factor) {
        scene.objects[row].scale *= glm::mix(glm::vec3(1), glm::vec3(factor), axes);
    });
}

} // namespace

DragMeasure turnMeasure(const Projector& view, QPointF press, const Ring& ring)
{
    const glm::vec3 center = ring.axis.origin;
    const glm::vec3 axis = ring.axis.direction;
    const glm::vec3 sight = glm::normalize(center - view.camera().position);
    const auto pressed = pointOnPlane(view.rayAt(press), center, axis);
    if (pressed && std::abs(glm::dot(axis, sight)) > 0.3f) {
        return [=, from = *pressed - center](QPointF pixel) -> std::optional<float> {
            const auto reached = pointOnPlane(view.rayAt(pixel), center, axis);
            if (!reached)
                return std::nullopt;
            return std::atan2(glm::dot(glm::cross(from, *reached - center), axis), glm::dot(from, *reached - center));
        };
    }
    // Seen edge on, the ring rolls under the pointer like a thumbwheel.
    const float side = ring.isHeldBehind ? -1 : 1;
    const glm::vec3 roll = glm::cross(sight, axis) * view.basis() * (side * view.metresPerPixel(center) / ring.radius);
    return [=](QPointF pixel) { return float(QPointF::dotProduct(pixel - press, QPointF(roll.x, -roll.y))); };
}

std::unique_ptr<Drag> dragRotate(Document& document, const Projector& view, QPointF press, const Ring& ring)
{
    const SelectedItems subject(document);
    const auto mapping = [=,
                          angleAt = turnMeasure(view, press, ring)](const Pointer& pointer) -> std::optional<DragStep> {
        const auto radians = angleAt(pointer.pixel);
        if (!radians)
            return std::nullopt;
        const float degrees = snapped(glm::degrees(*radians), pointer.snaps ? 15 : 0.1);
        return DragStep{[=](Scene& scene) { subject.turn(scene, ring.axis, degrees); }, angleText(degrees)};
    };
    return std::make_unique<EditDrag>(document, TurnText::tr("Rotate %1").arg(subject.title(document.scene())),
                                      mapping);
}

std::unique_ptr<Drag> dragAxisScale(Document& document, const Projector& view, QPointF press, int row, int axis,
                                    const Ray& line)
{
    const float grabbed = distanceAlong(line, view.rayAt(press)).value_or(0);
    return dragScale(document, row, {axis == 0, axis == 1, axis == 2}, [=](QPointF pixel) {
        const auto reached = distanceAlong(line, view.rayAt(pixel));
        return reached && grabbed > 0 ? std::optional(*reached / grabbed) : std::nullopt;
    });
}

std::unique_ptr<Drag> dragUniformScale(Document& document, QPointF press, int row)
{
    constexpr double pixelsToDouble = 100;
    return dragScale(document, row, glm::bvec3(true), [=](QPointF pixel) {
        return float(std::exp2((pixel.x() - press.x() + press.y() - pixel.y()) / pixelsToDouble));
    });
}

std::unique_ptr<Drag> dragLightScale(Document& document, QPointF press, QPointF center)
{
    return dragByFactor(
        document, [=](QPointF pixel) { return float(QLineF(center, pixel).length() / QLineF(center, press).length()); },
        [subject = SelectedItems(document)](Scene& scene, float factor) { subject.resizeLights(scene, factor); });
}

} // namespace chiaro
