#include "app/ui/inspect/probe_tool.h"

#include "viewport/labels/overlay_style.h"
#include "viewport/tools/scene_rays.h"
#include "viewport/widget/viewport.h"

#include <QApplication>
#include <QPainter>
#include <QtMath>

namespace chiaro {
namespace {

/// Cross hairs that leave the pixel itself in view.
class PinMarker : public QWidget {
public:
    explicit PinMarker(QWidget* parent) : QWidget(parent)
    {
        setObjectName("probePin");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setFixedSize(29, 29);
        hide();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(QRectF(rect()).center());
        for (const QPen& pen : {QPen(overlay::plate, 3.5), QPen(overlay::accent, 1.5)}) {
            painter.setPen(pen);
            painter.drawEllipse(QPointF(), 6.5, 6.5);
            for (const QPointF way : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)})
                painter.drawLine(7 * way, 12 * way);
        }
    }
};

QPoint pixelHolding(QPointF position)
{
    return {qFloor(position.x()), qFloor(position.y())};
}

} // namespace

ProbeTool::ProbeTool(Viewport& viewport) : QObject(&viewport), m_viewport(viewport), m_marker(new PinMarker(&viewport))
{
    viewport.installEventFilter(this);
    connect(&viewport, &Viewport::viewChanged, this, &ProbeTool::refresh);
}

void ProbeTool::setPointing(bool pointing)
{
    m_pointing = pointing;
    m_pointer.reset();
    m_heldPress.reset();
    if (pointing && m_viewport.underMouse())
        m_pointer = m_viewport.mapFromGlobal(QCursor::pos());
    m_viewport.setCrossHairs(pointing);
    refresh();
}

void ProbeTool::unpin()
{
    m_pin.reset();
    refresh();
}

void ProbeTool::clear()
{
    m_pointer.reset();
    unpin();
}

std::vector<Pane> ProbeTool::devicePanes() const
{
    return panes(m_viewport.presentation(), m_viewport.size() * m_viewport.devicePixelRatio());
}

std::optional<ProbeTarget> ProbeTool::target() const
{
    const std::vector<Pane> places = devicePanes();
    const Projector view(m_viewport.camera(), places.front().picture.size());
    std::optional<QPointF> position = m_pin ? view.pixelOf(m_pin->point) : m_pointer;
    if (!position)
        return std::nullopt;
    if (m_pin) {
        const QRect picture = places[std::min<std::size_t>(m_pin->side, places.size() - 1)].picture;
        *position += picture.topLeft();
        if (!QRectF(picture).contains(*position))
            return std::nullopt;
    } else {
        *position *= m_viewport.devicePixelRatio();
    }
    const QPoint pixel = pixelHolding(*position);
    for (int side = 0; side < std::ssize(places); ++side)
        if (places[side].shown.contains(pixel))
            return ProbeTarget{view, pixel - places[side].picture.topLeft(), m_viewport.presentation().layout, side};
    return std::nullopt;
}

bool ProbeTool::eventFilter(QObject* /*watched*/, QEvent* event)
{
    switch (event->type()) {
    case QEvent::Resize:
        refresh();
        return false;
    case QEvent::KeyPress:
        // During a drag, Escape belongs to the viewport, which cancels the drag.
        if (static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape || QApplication::mouseButtons() != Qt::NoButton)
            return false;
        if (m_pin)
            unpin();
        else if (m_pointing)
            emit dismissed();
        else
            return false;
        return true;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
        return m_pointing && takeMouse(*static_cast<QMouseEvent*>(event));
    default:
        return false;
    }
}

bool ProbeTool::takeMouse(const QMouseEvent& event)
{
    if (m_heldPress) {
        if (event.type() == QEvent::MouseButtonRelease && event.button() == Qt::LeftButton) {
            m_pointer = std::exchange(m_heldPress, nullptr)->position();
            pinUnderPointer();
        } else if ((event.position() - m_heldPress->position()).manhattanLength() >=
                   QApplication::startDragDistance()) {
            static_cast<QObject&>(m_viewport).event(std::exchange(m_heldPress, nullptr).get());
            return false;
        }
        return true;
    }
    if (event.type() == QEvent::MouseMove) {
        if (event.buttons() == Qt::NoButton) {
            m_pointer = event.position();
            if (!m_pin)
                emit targetChanged();
        }
    } else if (event.button() == Qt::LeftButton && event.buttons() == Qt::LeftButton && !event.modifiers()) {
        m_heldPress.reset(event.clone());
    }
    return m_heldPress != nullptr;
}

void ProbeTool::pinUnderPointer()
{
    m_pin.reset();
    if (const std::optional<ProbeTarget> at = target()) {
        const Ray ray = at->view.rayAt(at->pixel + QPointF(0.5, 0.5));
        const std::optional<Hit> hit = m_viewport.rays().current().nextVisible(ray, RayKind::Camera);
        constexpr float inTheBackground = 1e5f;
        m_pin = {ray.at(hit ? hit->distance : inTheBackground), at->pane};
    }
    refresh();
}

void ProbeTool::refresh()
{
    const std::optional<ProbeTarget> at = m_pin ? target() : std::nullopt;
    if (at) {
        const QPointF pixel = devicePanes().at(at->pane).picture.topLeft() + at->pixel;
        m_marker->move(pixelHolding(pixel / m_viewport.devicePixelRatio()) - m_marker->rect().center());
    }
    m_marker->setVisible(at.has_value());
    emit targetChanged();
}

} // namespace chiaro
