#include "app/ui/inspect/exposure_meter.h"

#include "app/ui/form/display_color.h"
#include "app/ui/theme/theme.h"
#include "model/base/color_measures.h"
#include "model/document/document.h"
#include "model/trace/probe_text.h"
#include "viewport/canvas/scene_canvas.h"
#include "viewport/labels/overlay_style.h"
#include "viewport/render/display/false_color.h"

#include <QPainter>

#include <algorithm>

namespace chiaro {
namespace {

constexpr int meterBands = int(falseColors.size());
constexpr int barsPerBand = 6;
constexpr int bandWidth = 24;
constexpr int meterPadding = 8;
constexpr int histogramHeight = 60;
constexpr int legendHeight = 12;

/// Where a luminance, after exposure, lies on the scale. The unit is one stop, counted from the left end.
float placeOnMeter(float luminance)
{
    return std::log2(luminance / glsl::middleGrey) + 0.5f * meterBands;
}

} // namespace

ExposureMeter::ExposureMeter(Document& document, SceneCanvas& canvas)
    : QWidget(&canvas), m_document(document), m_canvas(canvas)
{
    setAccessibleName(tr("Exposure meter"));
    setAttribute(Qt::WA_TransparentForMouseEvents);
    QFont small = font();
    small.setPointSizeF(0.85 * small.pointSizeF());
    setFont(small);

    // Reading the picture back waits for the graphics card, so a drag is measured only a few times a second.
    m_delay.setSingleShot(true);
    m_delay.setInterval(200);
    connect(&m_delay, &QTimer::timeout, this, &ExposureMeter::measure);
    connect(&canvas, &SceneCanvas::progressChanged, this, [this] {
        if (m_showsHistogram && !m_delay.isActive())
            m_delay.start();
    });
    onLookChange(document, this, [this] { arrange(); });
}

void ExposureMeter::setHistogramShown(bool shown)
{
    m_showsHistogram = shown;
    measure();
    arrange();
}

void ExposureMeter::arrange()
{
    m_showsLegend = m_document.scene().look.view == ViewMode::FalseColor;
    const int height = 2 * fontMetrics().height() + 2 * meterPadding + (m_showsHistogram ? histogramHeight : 0) +
                       (m_showsLegend ? legendHeight : 0);
    setFixedSize(meterBands * bandWidth + 2 * meterPadding, height + 4);
    setVisible(m_showsHistogram || m_showsLegend);
}

void ExposureMeter::measure()
{
    if (!m_showsHistogram)
        return;
    const std::vector<glm::vec3> colors = m_canvas.meteredColors();
    const float scale = std::exp2(m_document.scene().look.exposure);
    m_counts.assign(std::size_t(meterBands) * barsPerBand, 0);
    m_clipped = 0;
    for (const glm::vec3& color : colors) {
        const float bar = barsPerBand * placeOnMeter(scale * luminanceOf(color));
        ++m_counts[std::size_t(std::min(std::max(0.0f, bar), float(m_counts.size() - 1)))];
        m_clipped += scale * maxComponent(color) > 1 ? 1 : 0;
    }
    m_clipped /= float(std::max<std::size_t>(colors.size(), 1));
    update();
}

void ExposureMeter::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    overlay::paintPlate(painter, rect());
    painter.setRenderHint(QPainter::Antialiasing, false);
    const QRect inside = rect().adjusted(meterPadding, meterPadding - 2, -meterPadding, 2 - meterPadding);
    painter.setPen(theme::dim);
    painter.drawText(inside, Qt::AlignTop | Qt::AlignLeft, tr("Stops from middle grey"));
    const int top = inside.top() + fontMetrics().height() + 4;
    if (m_showsHistogram) {
        painter.setPen(m_clipped > 0 ? theme::accent : theme::dim);
        painter.drawText(inside, Qt::AlignTop | Qt::AlignRight, tr("%1 over white").arg(percentText(m_clipped)));
        paintHistogram(painter, QRectF(inside.left(), top, inside.width(), histogramHeight - 2));
    }
    painter.setPen(overlay::text);
    for (int band = 0; band < meterBands; ++band) {
        const int left = inside.left() + band * bandWidth;
        if (m_showsLegend)
            painter.fillRect(left, top + (m_showsHistogram ? histogramHeight : 0), bandWidth, legendHeight,
                             QColor(falseColors[band]));
        const int stops = band - meterBands / 2;
        const QString sign = stops > 0 ? "+" : stops < 0 ? "−" : "";
        painter.drawText(QRect(left, inside.top(), bandWidth, inside.height()), Qt::AlignBottom | Qt::AlignHCenter,
                         sign + QString::number(std::abs(stops)));
    }
}

void ExposureMeter::paintHistogram(QPainter& painter, const QRectF& area) const
{
    // The two end bars hold all that lies beyond them, which must not flatten the rest.
    const int tallest = std::max(*std::max_element(m_counts.begin() + 1, m_counts.end() - 1), 1);
    const qreal barWidth = area.width() / qreal(m_counts.size());
    const qreal white = area.left() + bandWidth * placeOnMeter(1);
    for (int bar = 0; bar < std::ssize(m_counts); ++bar) {
        const qreal height = std::ceil(area.height() * std::min(qreal(m_counts[bar]) / tallest, 1.0));
        const QRectF place(area.left() + bar * barWidth, area.bottom() - height, barWidth - 1, height);
        painter.fillRect(place, place.center().x() > white ? theme::accent : theme::dim);
    }
    painter.fillRect(QRectF(area.left(), area.bottom(), area.width(), 1), theme::faint);
    painter.setPen(QPen(theme::faint, 1, Qt::DotLine));
    painter.drawLine(QLineF(white, area.top(), white, area.bottom()));
}

} // namespace chiaro
