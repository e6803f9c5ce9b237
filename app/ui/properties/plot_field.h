#pragma once

#include "app/ui/theme/theme.h"

#include <QPainter>

namespace chiaro {

/// Fills the background of a plot, and leaves the painter with smooth edges, a small font and no pen.
inline void beginPlot(QPainter& painter, const QRect& field)
{
    QFont small = painter.font();
    small.setPointSizeF(small.pointSizeF() * 0.88);
    painter.setFont(small);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::field);
    painter.drawRoundedRect(field, theme::cornerRadius, theme::cornerRadius);
}

} // namespace chiaro
