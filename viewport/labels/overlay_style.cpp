#include "viewport/labels/overlay_style.h"

#include <QPainter>

#include <array>

namespace chiaro::overlay {
namespace {

QColor inkColor(Ink ink)
{
    constexpr std::array colors{QColor(0xf0, 0x5d, 0x66), QColor(0x8b, 0xd4, 0x5c), QColor(0x55, 0x9f, 0xf7), accent,
                                QColor(0xff, 0xf8, 0xe6)};
    return colors.at(std::size_t(ink));
}

double lineWidth(const Mark& mark)
{
    if (mark.style == MarkStyle::Handle)
        return mark.ink == Ink::Hot ? 3 : 2;
    return mark.style == MarkStyle::Guide ? 1.25 : 1;
}

} // namespace

void paintPlate(QPainter& painter, const QRect& place)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(plate);
    painter.drawRoundedRect(place, 5, 5);
}

void paintMark(QPainter& painter, const Mark& mark)
{
    const auto trace = [&](const QColor& color, double width, const QBrush& fill) {
        QPen pen(color, width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
        if (mark.style == MarkStyle::Faint)
            pen.setDashPattern({4 / width, 4 / width});
        painter.setPen(pen);
        painter.setBrush(fill);
        if (mark.isFilled())
            painter.drawPolygon(mark.points);
        else
            painter.drawPolyline(mark.points);
    };
    const QColor color = inkColor(mark.ink);
    QColor fill = color;
    if (mark.style == MarkStyle::Veil)
        fill.setAlpha(mark.ink == Ink::Selected ? 28 : 110);
    trace(halo, lineWidth(mark) + 2, Qt::NoBrush);
    trace(color, lineWidth(mark), fill);
}

QRectF paintedBounds(const Mark& mark)
{
    return mark.points.boundingRect().adjusted(-4, -4, 4, 4);
}

} // namespace chiaro::overlay
