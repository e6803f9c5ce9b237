#include "viewport/labels/overlay_style.h"

#include <QPainter>

#include <array>

namespace chiaro::overlay {
namespace {

QColor colorOfRole(ColorRole colorRole)
{
    constexpr std::array colors{QColor(0xf0, 0x5d, 0x66), QColor(0x8b, 0xd4, 0x5c), QColor(0x55, 0x9f, 0xf7), accent,
                                QColor(0xff, 0xf8, 0xe6)};
    return colors.at(std::size_t(colorRole));
}

double lineWidth(const OverlayShape& shape)
{
    if (shape.style == ShapeStyle::Handle)
        return shape.colorRole == ColorRole::Hot ? 3 : 2;
    return shape.style == ShapeStyle::Guide ? 1.25 : 1;
}

} // namespace

void paintPlate(QPainter& painter, const QRect& place)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(plate);
    painter.drawRoundedRect(place, 5, 5);
}

void paintShape(QPainter& painter, const OverlayShape& shape)
{
    const auto trace = [&](const QColor& color, double width, const QBrush& fill) {
        QPen pen(color, width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
        if (shape.style == ShapeStyle::Faint)
            pen.setDashPattern({4 / width, 4 / width});
        painter.setPen(pen);
        painter.setBrush(fill);
        if (shape.isFilled())
            painter.drawPolygon(shape.points);
        else
            painter.drawPolyline(shape.points);
    };
    const QColor color = colorOfRole(shape.colorRole);
    QColor fill = color;
    if (shape.style == ShapeStyle::Translucent)
        fill.setAlpha(shape.colorRole == ColorRole::Selected ? 28 : 110);
    trace(halo, lineWidth(shape) + 2, Qt::NoBrush);
    trace(color, lineWidth(shape), fill);
}

QRectF paintedBounds(const OverlayShape& shape)
{
    return shape.points.boundingRect().adjusted(-4, -4, 4, 4);
}

} // namespace chiaro::overlay
