#include "app/ui/edit/surface_drag.h"

#include "model/rays/ray_scene.h"
#include "viewport/widget/viewport.h"

#include <QMouseEvent>

#include <utility>

namespace chiaro {

SurfaceDrag::SurfaceDrag(Viewport& viewport, QObject* parent) : QObject(parent), m_viewport(viewport)
{
    viewport.installEventFilter(this);
}

bool SurfaceDrag::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::MouseButtonRelease && std::exchange(m_start, std::nullopt))
        emit ended();
    if (type != QEvent::MouseButtonPress && type != QEvent::MouseButtonDblClick && type != QEvent::MouseMove)
        return false;
    const auto& mouse = *static_cast<QMouseEvent*>(event);
    const bool takes =
        mouse.buttons() == Qt::LeftButton && !(mouse.modifiers() & (Qt::AltModifier | Qt::ShiftModifier));
    if (type != QEvent::MouseMove) {
        const std::optional<Hit> hit = takes ? m_viewport.surfaceAt(mouse.position()) : std::nullopt;
        m_start = hit ? std::optional(hit->position) : std::nullopt;
        return takes;
    }
    if (const std::optional<Hit> hit = m_start && takes ? m_viewport.surfaceAt(mouse.position()) : std::nullopt;
        hit && m_start)
        emit stretched(hit->position - *m_start, mouse.modifiers().testFlag(Qt::ControlModifier));
    return false;
}

} // namespace chiaro
