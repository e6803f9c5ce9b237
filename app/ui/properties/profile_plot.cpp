#include "app/ui/properties/profile_plot.h"

#include "app/ui/form/number_scale.h"
#include "app/ui/properties/plot_field.h"
#include "app/ui/theme/theme.h"

#include <QPainter>
#include <QtMath>

#include <algorithm>
#include <array>
#include <cmath>

namespace chiaro {
namespace {

/// Rings at each quarter of the peak, and a spoke every 30 degrees. The painter is scaled to the curves.
void drawPolarGrid(QPainter& painter)
{
    QPen pen(theme::raised, 1);
    pen.setCosmetic(true);
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    for (const qreal radius : {0.25, 0.5, 0.75, 1.0})
        painter.drawEllipse(QPointF(), radius, radius);
    for (int degrees = 0; degrees < 360; degrees += 30)
        painter.drawLine(QLineF::fromPolar(1, degrees));
}

} // namespace

QPolygonF polarCurve(const Profile& profile, float around)
{
    const LightImage& image = profile.image;
    QPolygonF curve;
    for (const int side : {1, -1}) {
        const float turns = (around + (side > 0 ? 0.0f : 180.0f)) / 360;
        const float place = turns * float(image.width) - 0.5f;
        const int left = (int(std::floor(place)) + image.width) % image.width;
        for (int step = 0; step < image.height; ++step) {
            const int row = side > 0 ? step : image.height - 1 - step;
            const auto at = [&](int column) { return image.texels[std::size_t(row) * image.width + column].g; };
            const qreal share = std::lerp(at(left), at((left + 1) % image.width), place - std::floor(place));
            const qreal angle = qDegreesToRadians(180 * (row + 0.5) / image.height);
            curve << share * QPointF(side * std::sin(angle), std::cos(angle));
        }
    }
    return curve;
}

ProfilePlot::ProfilePlot()
{
    setObjectName("profilePlot");
    setAccessibleName(tr("Polar plot"));
    setToolTip(
        tr("How bright the lamp is in each direction. Down is the way it points, and the outer ring is its peak."));
    setFixedHeight(132);
}

void ProfilePlot::showProfile(std::shared_ptr<const Profile> profile)
{
    if (m_profile != profile)
        update();
    m_profile = std::move(profile);
    setVisible(m_profile != nullptr);
}

void ProfilePlot::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_profile)
        return;
    QPainter painter(this);
    beginPlot(painter, rect());

    const std::array curves{polarCurve(*m_profile, 0), polarCurve(*m_profile, 90)};
    std::array pens{QPen(theme::accent, 1.5), QPen(theme::text, 1.2, Qt::DashLine)};
    const std::array names{tr("C0–C180"), tr("C90–C270")};
    const qreal line = painter.fontMetrics().height();
    const qreal legendWidth = 26 + painter.fontMetrics().horizontalAdvance(names[1]);
    const QRectF inside = QRectF(rect()).adjusted(8, 8, -8, -8);
    const QRectF legend(inside.right() - legendWidth, inside.top(), legendWidth, line);
    painter.setPen(theme::dim);
    painter.drawText(inside, Qt::AlignRight | Qt::AlignBottom,
                     tr("Peak\n%1 cd").arg(shortNumberText(m_profile->peakCandela)));
    for (std::size_t plane = 0; plane < curves.size(); ++plane) {
        const QRectF row = legend.translated(0, qreal(plane) * line);
        painter.setPen(theme::dim);
        painter.drawText(row.adjusted(24, 0, 0, 0), Qt::AlignVCenter | Qt::TextDontClip, names[plane]);
        painter.setPen(pens[plane]);
        painter.drawLine(QLineF(row.left(), row.center().y(), row.left() + 19, row.center().y()));
    }

    // A downlight has nothing above it, so the plot grows to fill that room.
    const QRectF plot = inside.adjusted(0, 0, -legendWidth - 6, 0);
    const QRectF bounds = curves[0].boundingRect() | curves[1].boundingRect() | QRectF(-0.3, 0, 0.6, 1);
    const qreal scale =
        std::min(plot.height() / bounds.height(), plot.width() / (2 * std::max(-bounds.left(), bounds.right())));
    painter.setClipRect(plot.adjusted(-4, -4, 2, 4));
    painter.translate(plot.center() - QPointF(0, scale * bounds.center().y()));
    painter.scale(scale, scale);
    drawPolarGrid(painter);
    QColor wash = theme::accent;
    wash.setAlpha(38);
    for (std::size_t plane = 0; plane < curves.size(); ++plane) {
        pens[plane].setCosmetic(true);
        painter.setPen(pens[plane]);
        painter.setBrush(plane == 0 ? QBrush(wash) : Qt::NoBrush);
        painter.drawPolygon(curves[plane]);
    }
}

} // namespace chiaro
