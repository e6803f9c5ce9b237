#include "viewport/tools/handles/light_knobs.h"

#include <algorithm>

namespace chiaro {

std::optional<QPointF> LightKnobs::shownAt(const glm::vec3& point) const
{
    const auto pixel = view.pixelOf(point);
    return pixel && QRectF(QPointF(), view.size()).contains(*pixel) ? pixel : std::nullopt;
}

void LightKnobs::add(HandleId id, const QString& caption, const QString& undoText, const std::vector<Knob>& knobs) const
{
    if (knobs.empty())
        return;
    OverlayShapes shapes;
    for (const Knob& knob : knobs)
        shapes.insert(shapes.end(), knob.shapes.begin(), knob.shapes.end());
    const DragFactory startDrag = [&document = document, knobs, undoText = undoText.arg(light().name)](QPointF press) {
        const Knob taken =
            std::ranges::min(knobs, {}, [press](const Knob& knob) { return distanceToShapes(knob.shapes, press); });
        return std::make_unique<EditDrag>(document, undoText, [=](const Pointer& pointer) {
            return taken.mapping({pointer.pixel + taken.pixel - press, pointer.snaps});
        });
    };
    handles.push_back({id, shapes, caption, startDrag});
}

Ray LightKnobs::rangeLine() const
{
    const bool onTheRight = glm::dot(light().position - view.camera().position, view.basis()[0]) > 0;
    return {light().position, view.basis() * glm::vec3(onTheRight ? -0.8f : 0.8f, 0.6f, 0)};
}

} // namespace chiaro
