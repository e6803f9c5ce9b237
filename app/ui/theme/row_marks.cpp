#include "app/ui/theme/row_marks.h"

#include "app/ui/theme/theme.h"

#include <QCoreApplication>
#include <QPainter>

namespace chiaro {

void drawSwitch(QPainter& painter, QPointF center, bool on)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(on ? theme::accent.darker(115) : theme::field);
    painter.drawRoundedRect(QRectF(center - QPointF(11, 6), QSizeF(22, 12)), 6, 6);
    painter.setBrush(on ? theme::field : theme::dim);
    painter.drawEllipse(center + QPointF(on ? 5 : -5, 0), 4, 4);
}

void drawSoloMark(QPainter& painter, QPointF center, bool on)
{
    constexpr QColor soloBlue(0x6c, 0xb8, 0xf5); // It must stand out among switches, which use the accent colour.
    const QRectF box(center - QPointF(8, 8), QSizeF(16, 16));
    painter.save();
    painter.setPen(Qt::NoPen);
    painter.setBrush(on ? soloBlue : theme::field);
    painter.drawRoundedRect(box, 3, 3);
    QFont font = painter.font();
    font.setPixelSize(11);
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(on ? theme::field : theme::faint);
    painter.drawText(box, Qt::AlignCenter, QCoreApplication::translate("RowMarks", "S", "for solo"));
    painter.restore();
}

} // namespace chiaro
