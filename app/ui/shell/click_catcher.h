#pragma once

#include <QMouseEvent>

#include <functional>
#include <memory>

namespace chiaro {

/// Takes left clicks from a widget for a tool's event filter, and leaves it its drags. A press is held back until it
/// turns out to be one or the other.
class ClickCatcher {
public:
    /// A press with a modifier that is not among `modifiers` is left to the widget. `clicked` gets the press.
    ClickCatcher(QObject& widget, Qt::KeyboardModifiers modifiers, std::function<void(const QMouseEvent&)> clicked);

    /// Takes any event. Returns true if the widget must not get it.
    bool take(const QEvent& event);
    void forgetPress() { m_press.reset(); }

private:
    QObject& m_widget;
    Qt::KeyboardModifiers m_modifiers;
    std::function<void(const QMouseEvent&)> m_clicked;
    std::unique_ptr<QMouseEvent> m_press;
};

/// Whether it is a press of Escape that is free to end a tool. During a drag, Escape cancels the drag.
bool isToolEscape(const QEvent& event);

} // namespace chiaro
