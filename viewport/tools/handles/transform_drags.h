#pragma once

#include "viewport/tools/drag.h"

namespace chiaro {

/// One ring of the rotate gizmo, in world space.
struct Ring {
    Ray axis; ///< The axis starts at the ring's centre.
    float radius = 0;
};

/// Turns the selection about the ring's axis as the pointer goes round it. Snapping is to 15 degrees.
std::unique_ptr<Drag> dragRotate(Document& document, const Projector& view, QPointF press, const Ring& ring);

/// Scales an object along one of its own axes, which is `line` in the world. Snapping is to tenths.
std::unique_ptr<Drag> dragAxisScale(Document& document, const Projector& view, QPointF press, int row, int axis,
                                    const Ray& line);

/// Scales an object uniformly. Dragging to the right or upwards enlarges it.
std::unique_ptr<Drag> dragUniformScale(Document& document, QPointF press, int row);

} // namespace chiaro
