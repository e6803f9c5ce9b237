#include "app/ui/mixer/mix_cell.h"

#include "app/ui/form/display_color.h"
#include "app/ui/form/number_scale.h"
#include "app/ui/theme/icons.h"
#include "app/ui/theme/row_marks.h"
#include "app/ui/theme/theme.h"

#include <QPainter>

#include <algorithm>

namespace chiaro {
namespace {

MixCell::Shape cellShapeOf(const PropertyInfo& property)
{
    using Shape = MixCell::Shape;
    switch (property.kind) {
    case ValueKind::Text:
        return Shape::Text;
    case ValueKind::Toggle:
        return property.role == PropertyRole::Enabled ? Shape::Switch
               : property.role == PropertyRole::Solo  ? Shape::Solo
                                                      : Shape::Tick;
    case ValueKind::Choice:
    case ValueKind::File:
        return Shape::Menu;
    case ValueKind::Number:
    case ValueKind::OptionalNumber:
        return Shape::Number;
    case ValueKind::Color:
    case ValueKind::OptionalColor:
        return Shape::Swatch;
    case ValueKind::Vector:
    case ValueKind::Direction:
        return Shape::Vector;
    }
    return Shape::Blank;
}

void fillCellBox(QPainter& painter, const QRectF& box, const QColor& fill, const QColor& line = Qt::transparent)
{
    painter.setPen(line);
    painter.setBrush(fill);
    painter.drawRoundedRect(box, 3, 3);
}

void drawCellText(QPainter& painter, const QRectF& area, const MixCell& cell)
{
    painter.setPen(cell.on && !cell.row.dark ? theme::text : cell.on || cell.row.selected ? theme::dim : theme::faint);
    painter.drawText(area, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(cell.text, Qt::ElideMiddle, int(area.width())));
}

void drawCellTick(QPainter& painter, QPointF center, bool on)
{
    fillCellBox(painter, QRectF(center - QPointF(6.5, 6.5), QSizeF(13, 13)), theme::field, theme::outline);
    painter.setPen(QPen(theme::text, 1.5));
    if (on)
        painter.drawPolyline(QPolygonF({{-3.5, 0}, {-1, 2.5}, {3.5, -2.5}}).translated(center));
}

} // namespace

MixCell mixCell(const PropertyInfo& property, const std::optional<DisplayValue>& shown, const MixRowStyle& row)
{
    if (!shown)
        return {.row = row};
    MixCell cell{cellShapeOf(property), row};
    if (const auto* toggle = std::get_if<bool>(&shown->value)) {
        cell.on = *toggle;
    } else if (property.kind == ValueKind::Color) {
        cell.color = displayColor(std::get<glm::vec3>(shown->value));
    } else {
        cell.text = formatValue(property, *shown);
        cell.on = shown->value != Value() && shown->value != Value(QString());
    }
    if (const std::optional<float> number = shown->commonNumber())
        cell.bar = std::clamp(sliderPosition(property, *number), 0.0f, 1.0f);
    return cell;
}

void paintMixCell(QPainter& painter, const QRect& area, const MixCell& cell, bool hovered, bool focused)
{
    using Shape = MixCell::Shape;
    painter.save();
    painter.fillRect(area.adjusted(0, 0, 0, -1), cell.row.selected ? theme::selection : theme::panel);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF box = QRectF(area).adjusted(2.5, 2.5, -2.5, -3.5);
    const QRectF inside = box.adjusted(5, 0, -3, 0);
    switch (cell.shape) {
    case Shape::Blank:
        break;
    case Shape::Text:
        if (!cell.row.icon.isEmpty())
            themedIcon(cell.row.icon)
                .paint(&painter, QRect(area.left() + 5, area.center().y() - 8, 16, 16), Qt::AlignCenter,
                       cell.row.dark ? QIcon::Disabled : QIcon::Normal, cell.row.selected ? QIcon::On : QIcon::Off);
        drawCellText(painter, inside.adjusted(cell.row.icon.isEmpty() ? 0 : 19, 0, 0, 0), cell);
        break;
    case Shape::Switch:
        drawSwitch(painter, box.center(), cell.on);
        break;
    case Shape::Solo:
        drawSoloMark(painter, box.center(), cell.on);
        break;
    case Shape::Tick:
        drawCellTick(painter, box.center(), cell.on);
        break;
    case Shape::Number:
        fillCellBox(painter, box, theme::field);
        painter.setClipRect(QRectF(box.topLeft(), QSizeF(box.width() * cell.bar, box.height())));
        fillCellBox(painter, box, cell.row.dark ? theme::raised : theme::outline);
        painter.setClipping(false);
        drawCellText(painter, inside, cell);
        break;
    case Shape::Swatch:
        fillCellBox(painter, box.adjusted(3, 2, -3, -2), cell.color, theme::outline);
        break;
    case Shape::Vector:
    case Shape::Menu:
        drawCellText(painter, inside, cell);
        break;
    }
    const bool boxed = cell.shape == Shape::Number || cell.opensPopup();
    if (focused || (hovered && boxed))
        fillCellBox(painter, box, Qt::transparent, focused ? theme::accent : theme::faint);
    painter.restore();
}

} // namespace chiaro
