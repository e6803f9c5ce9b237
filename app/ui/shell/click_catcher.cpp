#include "app/ui/shell/click_catcher.h"

#include <QApplication>

#include <utility>

namespace chiaro {

ClickCatcher::ClickCatcher(QObject& widget, Qt::KeyboardModifiers modifiers,
                           std::function<void(const QMouseEvent&)> clicked)
    : m_widget(widget), m_modifiers(modifiers), m_clicked(std::move(clicked))
{
}

bool ClickCatcher::take(const QEvent& event)
{
    const QEvent::Type type = event.type();
    const bool presses = type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick;
    if (!presses && type != QEvent::MouseButtonRelease && type != QEvent::MouseMove)
        return false;
    const auto& mouse = static_cast<const QMouseEvent&>(event);
    if (!m_press) {
        if (presses && mouse.buttons() == Qt::LeftButton && !(mouse.modifiers() & ~m_modifiers))
            m_press.reset(mouse.clone());
        return m_press != nullptr;
    }
    if (type == QEvent::MouseButtonRelease && mouse.button() == Qt::LeftButton) {
        m_clicked(*std::exchange(m_press, nullptr));
    } else if ((mouse.position() - m_press->position()).manhattanLength() >= QApplication::startDragDistance()) {
        m_widget.event(std::exchange(m_press, nullptr).get());
        return false;
    }
    return true;
}

bool isToolEscape(const QEvent& event)
{
    return event.type() == QEvent::KeyPress && static_cast<const QKeyEvent&>(event).key() == Qt::Key_Escape &&
           QApplication::mouseButtons() == Qt::NoButton;
}

} // namespace chiaro
