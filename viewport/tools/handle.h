#pragma once

#include "viewport/tools/drag.h"

namespace chiaro {

/// Stays the same while the handle moves, so that the one being dragged stays lit. Axes come in the order X, Y, Z.
enum class HandleId { AxisX, AxisY, AxisZ, PlaneX, PlaneY, PlaneZ, Middle, InnerCone, OuterCone, Range, Aim };

using Grab = std::function<std::unique_ptr<Drag>(QPointF press)>;

/// Something to take hold of in the picture.
struct Handle {
    HandleId id = HandleId::Middle;
    Marks marks;
    QString caption; ///< Says what it does.
    Grab grab;
};

using Handles = std::vector<Handle>;

/// The nearest within a few pixels; of equally near ones, the first.
std::optional<HandleId> handleAt(const Handles& handles, QPointF pixel);

/// A disc of a fixed size on screen.
Mark discMark(QPointF center, double radius, MarkStyle style, Ink ink = Ink::Selected);

} // namespace chiaro
