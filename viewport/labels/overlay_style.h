#pragma once

#include "viewport/tools/mark.h"

#include <QColor>

class QPainter;

namespace chiaro::overlay {

constexpr QColor accent(0xf0, 0xb3, 0x55);
constexpr QColor text(0xee, 0xee, 0xf0);
constexpr QColor plate(0x16, 0x17, 0x1a, 215); ///< Behind icons and text, so that they read on any picture.
constexpr QColor halo(0, 0, 0, 135);           ///< Round lines, for the same reason.

/// The rounded backing of a label.
void paintPlate(QPainter& painter, const QRect& place);

void paintMark(QPainter& painter, const Mark& mark);

/// Holds all that paintMark() touches.
QRectF paintedBounds(const Mark& mark);

} // namespace chiaro::overlay
