#pragma once

#include "viewport/tools/drag.h"

namespace chiaro {

/// Identifies a handle across rebuilds, so that the one being dragged stays highlighted. Axes come in the order X, Y,
/// Z.
enum class HandleId { AxisX, AxisY, AxisZ, PlaneX, PlaneY, PlaneZ, Middle, InnerCone, OuterCone, Range, Aim };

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

/// Returns the nearest handle within a few pixels. In a tie, the first one wins.
std::optional<HandleId> handleAt(const Handles& handles, QPointF pixel);

/// A disc of a fixed size on screen.
OverlayShape discShape(QPointF center, double radius, ShapeStyle style, ColorRole colorRole = ColorRole::Selected);

} // namespace chiaro
