#include "app/ui/properties/falloff_plot.h"

#include "app/ui/form/number_scale.h"
#include "app/ui/properties/plot_field.h"
#include "app/ui/theme/theme.h"
#include "model/lights/light_units.h"

#include <QPainter>

#include <cmath>

namespace chiaro {
namespace {

/// The top of the plot. Without a constant term the curve has no peak, so it is cut at its height 1 m away.
float plottedPeak(const Light& light)
{
    Light unranged = light;
    unranged.range.reset();
    return light.constant >= 1 ? falloff(unranged, 0) : std::max(1.0f, falloff(unranged, 1));
}

/// The first of 1, 2, 5, 10... m at which the light is faint. Round steps keep the axis still during a drag.
float plottedDistance(const Light& light)
{
    constexpr float forLightsThatNeverFade = 10;
    const float faint = 0.04f * std::min(plottedPeak(light), falloff(light, 0));
    for (int exponent = -2; exponent <= 7; ++exponent)
        for (const float digit : {1.0f, 2.0f, 5.0f})
            if (const float distance = digit * float(std::pow(10, exponent)); falloff(light, distance) <= faint)
                return distance;
    return forLightsThatNeverFade;
}

auto falloffTerms(const Light& light)
{
    return std::tuple(light.constant, light.linear, light.quadratic, light.range);
}

} // namespace

FalloffPlot::FalloffPlot()
{
    setObjectName("falloffPlot");
    setAccessibleName(tr("Falloff curve"));
    setToolTip(tr("The share of the light that is left at each distance"));
    setFixedHeight(92);
}

void FalloffPlot::showLight(const Light& light)
{
    if (falloffTerms(light) != falloffTerms(m_light))
        update();
    m_light = light;
}

void FalloffPlot::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    beginPlot(painter, rect().adjusted(0, 3, 0, 0));

    const qreal textHeight = painter.fontMetrics().height();
    const QRectF plot =
        QRectF(rect()).adjusted(painter.fontMetrics().horizontalAdvance("100%") + 12.5, 14.5, -10.5, -textHeight - 6.5);
    const float peak = plottedPeak(m_light);
    const float distance = plottedDistance(m_light);
    for (const float share : {0.0f, 0.5f, 1.0f}) {
        const qreal x = plot.left() + std::round(share * plot.width());
        const qreal y = plot.bottom() - std::round(share * plot.height());
        painter.setPen(theme::raised);
        painter.drawLine(QLineF(x, plot.top(), x, plot.bottom()));
        painter.drawLine(QLineF(plot.left(), y, plot.right(), y));
        painter.setPen(theme::dim);
        painter.drawText(QRectF(0, y - textHeight / 2, plot.left() - 5, textHeight),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                         tr("%1%").arg(shortNumberText(100 * share * peak)));
        const Qt::Alignment side = share == 0 ? Qt::AlignLeft : share == 1 ? Qt::AlignRight : Qt::AlignHCenter;
        painter.drawText(QRectF(plot.left(), plot.bottom() + 3, plot.width(), textHeight), int(side),
                         tr("%1 m").arg(shortNumberText(share * distance)));
    }

    QPolygonF curve;
    for (int x = 0; x <= plot.width(); ++x) {
        const float height = std::min(falloff(m_light, distance * float(x / plot.width())) / peak, 1.0f);
        curve << plot.bottomLeft() + QPointF(x, -height * plot.height());
    }
    QColor wash = theme::accent;
    wash.setAlpha(38);
    painter.setPen(Qt::NoPen);
    painter.setBrush(wash);
    painter.drawPolygon(QPolygonF(curve) << plot.bottomRight() << plot.bottomLeft());
    painter.setPen(QPen(theme::accent, 1.5));
    painter.drawPolyline(curve);
}

} // namespace chiaro
