#pragma once

#include "viewport/tools/drag.h"

namespace chiaro {

/// Identifies a handle across rebuilds, so that the one being dragged stays highlighted. Axes come in the order X, Y,
/// Z.
enum class HandleId {
    AxisX,
    AxisY,
    AxisZ,
    PlaneX,
    PlaneY,
    PlaneZ,
    Middle,
    InnerCone,
    OuterCone,
    Range,
    Aim,
    Corner,
    Width,
    Height,
    Radius,
    AngularDiameter,
    Roll,
    Rotation
};

/// Starts the drag of a handle that was pressed at this pixel.
using DragFactory = std::function<std::unique_ptr<Drag>(QPointF press)>;

/// A control in the viewport that can be dragged, such as a gizmo's arrow.
struct Handle {
    HandleId id = HandleId::Middle;
    OverlayShapes shapes;
    QString caption; ///< The text that says what it does, shown on hover.
    DragFactory startDrag;
};

using Handles = std::vector<Handle>;

/// The distance in pixels to the nearest of the shapes. It is zero inside a filled one.
double distanceToShapes(const OverlayShapes& shapes, QPointF pixel);

/// Returns the nearest handle within a few pixels. In a tie, the first one wins.
std::optional<HandleId> handleAt(const Handles& handles, QPointF pixel);

} // namespace chiaro
