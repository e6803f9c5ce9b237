#include "app/ui/compare/difference_view.h"

#include "viewport/canvas/scene_canvas.h"
#include "viewport/labels/difference_plate.h"

#include <QEvent>
#include <QPainter>
#include <QtConcurrentRun>

namespace chiaro {
namespace {

// Outside the difference layout, measuring waits for a pause in editing, so that it does not slow a drag.
constexpr int pauseBeforeMeasuringMs = 250;

} // namespace

DifferenceView::DifferenceView(SceneCanvas& canvas) : QWidget(&canvas), m_canvas(canvas)
{
    setAccessibleName(tr("Map of the difference"));
    setAttribute(Qt::WA_TransparentForMouseEvents);
    lower();
    canvas.installEventFilter(this);
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &DifferenceView::measure);
    connect(&canvas, &SceneCanvas::viewChanged, this, &DifferenceView::followLayout);
    connect(&canvas, &SceneCanvas::sidesChanged, this, [this] {
        m_stale = true;
        request();
    });
    connect(&m_work, &QFutureWatcherBase::finished, this, [this] {
        m_working = false;
        if (comparesAWithB(m_canvas.presentation().layout)) {
            m_difference = m_work.future().takeResult();
            m_lacksMemory = !m_difference;
        }
        update();
        emit measured();
        request();
    });
    followLayout();
}

void DifferenceView::setWatched(bool watched)
{
    m_watched = watched;
    request();
}

bool DifferenceView::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        resize(m_canvas.size());
    return false;
}

void DifferenceView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (!m_difference) {
        painter.fillRect(rect(), Qt::black);
        painter.setPen(Qt::white);
        if (m_lacksMemory)
            painter.drawText(rect(), Qt::AlignCenter, tr("There is not enough memory to measure the difference."));
        return;
    }
    painter.drawImage(rect(), m_difference->map);
    paintDifferencePlate(painter, size(), *m_difference, true);
}

void DifferenceView::followLayout()
{
    const ViewLayout layout = m_canvas.presentation().layout;
    setVisible(layout == ViewLayout::Difference);
    if (!comparesAWithB(layout) && std::exchange(m_difference, std::nullopt))
        emit measured();
    request();
}

void DifferenceView::request()
{
    const ViewLayout layout = m_canvas.presentation().layout;
    if (m_stale && comparesAWithB(layout) && (m_watched || layout == ViewLayout::Difference))
        m_delay.start(layout == ViewLayout::Difference ? 0 : pauseBeforeMeasuringMs);
}

void DifferenceView::measure()
{
    if (m_working)
        return;
    const std::vector<QImage>& sides = m_canvas.sideImages();
    if (sides.size() != 2)
        return;
    m_stale = false;
    m_working = true;
    m_work.setFuture(QtConcurrent::run([a = sides[0], b = sides[1]]() -> std::optional<ImageDifference> {
        // During a drag, either side may be drawn at reduced resolution.
        const QSize size = a.size().boundedTo(b.size());
        try {
            const QImage left = a.scaled(size);
            const QImage right = b.scaled(size);
            if (left.isNull() || right.isNull()) // This is how QImage reports a lack of memory.
                return std::nullopt;
            return measureDifference(left, right);
        } catch (const std::bad_alloc&) {
            return std::nullopt;
        }
    }));
}

} // namespace chiaro
