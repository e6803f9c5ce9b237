#pragma once

#include "viewport/tools/overlay_shape.h"

#include <QColor>

class QPainter;

namespace chiaro::overlay {

constexpr QColor accent(0xf0, 0xb3, 0x55);
constexpr QColor text(0xee, 0xee, 0xf0);
/// The background of icons and text, which keeps them legible over any picture.
constexpr QColor plate(0x16, 0x17, 0x1a, 215);
/// The dark outline of lines, which does the same for them.
constexpr QColor halo(0, 0, 0, 135);

/// Paints the rounded background of a label.
void paintPlate(QPainter& painter, const QRect& place);

void paintShape(QPainter& painter, const OverlayShape& shape);

/// A rectangle that contains every pixel that paintShape() touches.
QRectF paintedBounds(const OverlayShape& shape);

} // namespace chiaro::overlay
