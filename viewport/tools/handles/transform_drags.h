#pragma once

#include "viewport/tools/drag.h"

namespace chiaro {

/// A circle that can be turned, such as one of the rotate gizmo, in world space.
struct Ring {
    Ray axis; ///< The axis starts at the ring's centre.
    float radius = 0;
    bool isHeldBehind = false; ///< Whether the pointer holds the half that is farther from the camera.
};

using DragMeasure = std::function<std::optional<float>(QPointF pixel)>;

/// Measures how far the pointer has turned about the ring's axis since `press`, in radians.
DragMeasure turnMeasure(const Projector& view, QPointF press, const Ring& ring);

/// Turns the selection about the ring's axis as the pointer goes round it. Snapping is to 15 degrees.
std::unique_ptr<Drag> dragRotate(Document& document, const Projector& view, QPointF press, const Ring& ring);

/// Scales an object along one of its own axes, which is `line` in the world. Snapping is to tenths.
std::unique_ptr<Drag> dragAxisScale(Document& document, const Projector& view, QPointF press, int row, int axis,
                                    const Ray& line);

/// Scales an object uniformly. Dragging to the right or upwards enlarges it.
std::unique_ptr<Drag> dragUniformScale(Document& document, QPointF press, int row);

/// Scales the sizes of the selected lights as the pointer goes towards `center` or away from it.
std::unique_ptr<Drag> dragLightScale(Document& document, QPointF press, QPointF center);

} // namespace chiaro
