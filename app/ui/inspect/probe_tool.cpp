#include "app/ui/inspect/probe_tool.h"

#include "viewport/labels/overlay_style.h"
#include "viewport/tools/scene_rays.h"
#include "viewport/widget/viewport.h"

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

ProbeTool::ProbeTool(Viewport& viewport)
    : QObject(&viewport), m_viewport(viewport), m_marker(new PinMarker(&viewport)),
      m_clicks(viewport, {}, [this](const QMouseEvent& press) {
          m_pointer = press.position();
          pinUnderPointer();
      })
{
    viewport.installEventFilter(this);
    connect(&viewport, &Viewport::viewChanged, this, &ProbeTool::refresh);
}

void ProbeTool::setPointing(bool pointing)
{
    m_pointing = pointing;
    m_pointer.reset();
    m_clicks.forgetPress();
    if (pointing && m_viewport.underMouse())
        m_pointer = m_viewport.mapFromGlobal(QCursor::pos());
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
    if (event->type() == QEvent::Resize)
        refresh();
    if (isToolEscape(*event) && (m_pin || m_pointing)) {
        if (m_pin)
            unpin();
        else
            emit dismissed();
        return true;
    }
    if (!m_pointing)
        return false;
    if (event->type() == QEvent::MouseMove)
        follow(*static_cast<QMouseEvent*>(event));
    return m_clicks.take(*event);
}

void ProbeTool::follow(const QMouseEvent& move)
{
    if (move.buttons() != Qt::NoButton)
        return;
    m_pointer = move.position();
    if (!m_pin)
        emit targetChanged();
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
