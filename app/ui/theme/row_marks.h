#pragma once

#include <QPointF>

class QPainter;

/// What the light list and the mixer both draw in a row. The painter must be antialiasing.
namespace chiaro {

void drawSwitch(QPainter& painter, QPointF center, bool on);
void drawSoloMark(QPainter& painter, QPointF center, bool on);

} // namespace chiaro
