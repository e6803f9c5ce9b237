#include "viewport/labels/difference_plate.h"

#include "viewport/labels/overlay_style.h"

#include <QCoreApplication>
#include <QLocale>
#include <QPainter>

namespace chiaro {
namespace {

constexpr int differencePadding = 10;
constexpr int rampHeight = 10;

void paintRamp(QPainter& painter, const QRect& place)
{
    QLinearGradient gradient(place.topLeft(), place.topRight());
    painter.setPen(overlay::text);
    const int last = int(differenceScale.size()) - 1;
    for (int stop = 0; stop <= last; ++stop) {
        const auto [deltaE, color] = differenceScale.at(stop);
        gradient.setColorAt(double(stop) / last, QColor(color));
        const QRect around(place.left() + place.width() * stop / last - 30, place.bottom() + 3, 60,
                           painter.fontMetrics().height());
        const Qt::Alignment alignment = stop == 0 ? Qt::AlignLeft : stop == last ? Qt::AlignRight : Qt::AlignHCenter;
        painter.drawText(around & place.adjusted(0, 0, 0, 100), int(alignment),
                         QLocale().toString(deltaE) + (stop == last ? "+" : ""));
    }
    painter.setPen(overlay::text.darker(300));
    painter.setBrush(gradient);
    painter.drawRoundedRect(place, 2, 2);
}

} // namespace

void paintDifferencePlate(QPainter& painter, QSize size, const ImageDifference& difference, bool withLegend)
{
    constexpr int margin = 12;
    constexpr int flags = Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap;
    const QString figures =
        QCoreApplication::translate("DifferencePlate", "ΔE (CIEDE2000): mean %L1, largest %L2 · %L3% of pixels changed")
            .arg(difference.meanDeltaE, 0, 'f', 2)
            .arg(difference.maxDeltaE, 0, 'f', 1)
            .arg(100 * difference.changedFraction, 0, 'f', 1);
    const QFontMetrics metrics = painter.fontMetrics();
    const QRect room = QRect({}, size) - QMargins(1, 1, 1, 1) * (margin + differencePadding);
    const QRect text = metrics.boundingRect(room.adjusted(0, 0, 0, differencePadding / 2), flags, figures);
    const int legend = withLegend ? rampHeight + metrics.height() + differencePadding + 3 : 0;

    painter.setRenderHint(QPainter::Antialiasing);
    overlay::paintPlate(painter, text.adjusted(-differencePadding, -legend - differencePadding / 2, differencePadding,
                                               differencePadding / 2));
    painter.setPen(overlay::text);
    painter.drawText(text.adjusted(-2, 0, 2, 0), flags, figures);
    if (withLegend)
        paintRamp(painter, {text.left(), text.top() - legend + differencePadding / 2, text.width(), rampHeight});
}

} // namespace chiaro
