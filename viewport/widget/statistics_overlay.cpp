#include "viewport/widget/statistics_overlay.h"

#include "viewport/canvas/scene_canvas.h"
#include "viewport/labels/overlay_style.h"
#include "viewport/render/display/heat_map.h"

#include <QLocale>
#include <QPainter>

namespace chiaro {
namespace {

constexpr int platePadding = 10;
constexpr int legendLines = 3;

} // namespace

StatisticsOverlay::StatisticsOverlay(SceneCanvas& canvas) : QWidget(&canvas), m_canvas(canvas)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setAttribute(Qt::WA_NoSystemBackground);
    hide();
    // The connection is queued, since the canvas emits the signal during its paint.
    connect(&canvas, &SceneCanvas::painted, this, &StatisticsOverlay::refresh, Qt::QueuedConnection);
}

void StatisticsOverlay::setFiguresVisible(bool visible)
{
    m_figuresVisible = visible;
    refresh();
}

void StatisticsOverlay::refresh()
{
    m_figures.clear();
    if (m_figuresVisible) {
        const RenderStatistics s = m_canvas.statistics();
        const QString quality = s.resolutionDivisor > 1 ? tr("1/%1 resolution").arg(s.resolutionDivisor)
                                : s.samples > 1         ? tr("%1 samples").arg(s.samples)
                                                        : tr("1 sample");
        m_figures = {{tr("Last change"), tr("%L1 ms").arg(s.frameMs, 0, 'f', 1)},
                     {tr("Lights shaded"), locale().toString(s.lightsShaded)},
                     {tr("Shadow maps drawn"), locale().toString(s.shadowMapsDrawn)},
                     {tr("Lights per pixel"),
                      tr("%L1, at most %L2").arg(s.meanLightsPerPixel, 0, 'f', 1).arg(s.maxLightsPerPixel)},
                     {tr("Shadow memory"), tr("%L1 MiB").arg(s.shadowBytes >> 20)},
                     {tr("Picture"), quality}};
    }
    const bool legend = m_canvas.presentation().heatMap;
    const int lines = int(m_figures.size()) + (legend ? legendLines : 0);
    const int gap = legend && m_figuresVisible ? platePadding : 0;
    setFixedSize(36 * fontMetrics().averageCharWidth(), lines * fontMetrics().lineSpacing() + gap + 2 * platePadding);
    setVisible(lines > 0);
    update();
}

void StatisticsOverlay::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    overlay::paintPlate(painter, rect());
    QRect line(platePadding, platePadding, width() - 2 * platePadding, fontMetrics().lineSpacing());
    for (const auto& [label, value] : m_figures) {
        painter.setPen(overlay::text.darker(135));
        painter.drawText(line, Qt::AlignLeft | Qt::AlignVCenter, label);
        painter.setPen(overlay::text);
        painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, value);
        line.translate(0, line.height());
    }
    if (m_canvas.presentation().heatMap)
        paintLegend(painter, line.translated(0, m_figuresVisible ? platePadding : 0));
}

void StatisticsOverlay::paintLegend(QPainter& painter, const QRect& place) const
{
    painter.setPen(overlay::text);
    painter.drawText(place, Qt::AlignLeft | Qt::AlignVCenter, tr("Lights per pixel, at least"));
    const int width = place.width() / int(heatColors.size());
    for (int band = 0; band < std::ssize(heatColors); ++band) {
        const QRect swatch(place.x() + band * width, place.bottom() + 1, width, place.height());
        painter.fillRect(swatch.adjusted(0, 3, -1, -1), heatColors.at(band));
        painter.drawText(swatch.translated(0, place.height()), Qt::AlignCenter, locale().toString((1 << band) / 2));
    }
}

} // namespace chiaro
