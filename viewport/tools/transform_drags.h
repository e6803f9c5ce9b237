#pragma once

#include "viewport/tools/drag.h"

namespace chiaro {

struct Ring {
    Ray axis; ///< From its centre.
    float radius = 0;
};

/// Turns the selection about the ring's axis as the pointer goes round it. Snapping is to 15 degrees.
std::unique_ptr<Drag> dragTurn(Document& document, const Projector& view, QPointF press, const Ring& ring);

/// Scales an object along one of its own axes, which is `line` in the world. Snapping is to tenths.
std::unique_ptr<Drag> dragStretch(Document& document, const Projector& view, QPointF press, int row, int axis,
                                  const Ray& line);

/// Scales an object evenly: larger to the right and upwards.
std::unique_ptr<Drag> dragResize(Document& document, QPointF press, int row);

} // namespace chiaro
