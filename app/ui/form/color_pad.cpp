#include "app/ui/form/color_pad.h"

#include "app/ui/form/display_color.h"
#include "app/ui/theme/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace chiaro {
namespace {

constexpr qreal hueStripHeight = 14;
constexpr qreal markerRadius = 5;

float shareOf(qreal offset, qreal length)
{
    return float(std::clamp(offset / length, 0.0, 1.0));
}

} // namespace

ValueChange pickColor(const QColor& srgb)
{
    return [linear = linearColor(srgb)](const Value& before) {
        return Value(linear * std::max(maxComponent(std::get<glm::vec3>(before)), 1.0f));
    };
}

ColorPad::ColorPad()
{
    setAccessibleName(tr("Hue, saturation and brightness"));
    setFocusPolicy(Qt::ClickFocus);
    setCursor(Qt::CrossCursor);
    setMinimumSize(232, 180);
}

void ColorPad::showValue(const DisplayValue& shown)
{
    if (m_dragged != Part::None)
        return;
    const QColor color = displayColor(std::get<glm::vec3>(shown.value));
    m_brightness = color.valueF();
    if (m_brightness > 0)
        m_saturation = color.hsvSaturationF();
    if (color.hsvHueF() >= 0)
        m_hue = color.hsvHueF();
    update();
}

void ColorPad::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const auto fill = [&](const QRectF& area, QPointF end, const QList<QColor>& colors) {
        QLinearGradient gradient(area.topLeft(), end);
        for (int i = 0; i < colors.size(); ++i)
            gradient.setColorAt(qreal(i) / qreal(colors.size() - 1), colors[i]);
        painter.setBrush(gradient);
        painter.drawRoundedRect(area, theme::cornerRadius, theme::cornerRadius);
    };
    const QRectF field = fieldRect();
    const QRectF strip = stripRect();
    fill(field, field.topRight(), {Qt::white, QColor::fromHsvF(m_hue, 1, 1)});
    fill(field, field.bottomLeft(), {QColor(0, 0, 0, 0), Qt::black});
    fill(strip, strip.topRight(), {Qt::red, Qt::yellow, Qt::green, Qt::cyan, Qt::blue, Qt::magenta, Qt::red});

    painter.setBrush(Qt::NoBrush);
    for (const QPointF& marker :
         {field.bottomLeft() + QPointF(m_saturation * field.width(), -m_brightness * field.height()),
          QPointF(strip.left() + m_hue * strip.width(), strip.center().y())}) {
        for (const QPen& pen : {QPen(theme::edge, 3.5), QPen(Qt::white, 1.5)}) {
            painter.setPen(pen);
            painter.drawEllipse(marker, markerRadius, markerRadius);
        }
    }
}

void ColorPad::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_dragged = event->position().y() > fieldRect().bottom() + markerRadius ? Part::Strip : Part::Field;
    mouseMoveEvent(event);
}

void ColorPad::mouseMoveEvent(QMouseEvent* event)
{
    if (m_dragged == Part::None)
        return;
    const QRectF field = fieldRect();
    const float across = shareOf(event->position().x() - field.left(), field.width());
    if (m_dragged == Part::Strip) {
        m_hue = across;
    } else {
        m_saturation = across;
        m_brightness = shareOf(field.bottom() - event->position().y(), field.height());
    }
    update();
    emit previewed(pickColor(QColor::fromHsvF(m_hue, m_saturation, m_brightness)));
}

void ColorPad::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    if (std::exchange(m_dragged, Part::None) != Part::None)
        emit committed();
}

void ColorPad::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && std::exchange(m_dragged, Part::None) != Part::None)
        emit cancelled();
    else
        event->ignore();
}

QRectF ColorPad::fieldRect() const
{
    const qreal margin = markerRadius + 2;
    return QRectF(rect()).adjusted(margin, margin, -margin, -hueStripHeight - 2 * markerRadius);
}

QRectF ColorPad::stripRect() const
{
    return {fieldRect().left(), height() - hueStripHeight, fieldRect().width(), hueStripHeight};
}

} // namespace chiaro
