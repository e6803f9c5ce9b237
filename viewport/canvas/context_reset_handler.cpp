#include "viewport/canvas/context_reset_handler.h"

#include <QEvent>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLWidget>
#include <QPointer>
#include <QWindow>

namespace chiaro {

ContextResetHandler::ContextResetHandler(QOpenGLWidget& widget) : m_widget(widget)
{
    widget.installEventFilter(this);
}

void ContextResetHandler::requestResetNotification()
{
    // The option goes into the default format, since the window's context must match those that share with it.
    QSurfaceFormat format = QSurfaceFormat::defaultFormat();
    format.setOption(QSurfaceFormat::ResetNotification);
    QSurfaceFormat::setDefaultFormat(format);
}

bool ContextResetHandler::isLost()
{
    if (m_lostContext || !m_widget.context())
        return !m_lostContext.isNull();
    m_widget.makeCurrent(); // This is where Qt asks the driver.
    if (m_widget.context()->isValid())
        return false;
    m_lostContext = m_widget.context();
    constexpr int calmMilliseconds = 60'000;
    m_resetsInARow = m_sinceReset.isValid() && !m_sinceReset.hasExpired(calmMilliseconds) ? m_resetsInARow + 1 : 1;
    m_sinceReset.start();
    QMetaObject::invokeMethod(this, &ContextResetHandler::remakeWindow, Qt::QueuedConnection);
    return true;
}

bool ContextResetHandler::keepsHappening() const
{
    return m_resetsInARow > 3;
}

bool ContextResetHandler::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == &m_widget && event->type() == QEvent::Show) {
        m_widget.window()->installEventFilter(this);
        if (QWindow* native = m_widget.window()->windowHandle())
            native->installEventFilter(this);
    }
    // Either event makes Qt compose the window, even when the widget itself need not paint.
    if (event->type() == QEvent::UpdateRequest || event->type() == QEvent::Expose)
        isLost();
    return false;
}

void ContextResetHandler::remakeWindow()
{
    if (!m_lostContext)
        return; // Newer versions of Qt have already replaced the lost context.

    QWidget* window = m_widget.window();
    const QByteArray geometry = window->saveGeometry();
    const Qt::WindowFlags flags = window->windowFlags();
    QWidget* const parent = window->parentWidget();
    const QPointer<QWidget> focus = window->focusWidget();
    // Qt cannot release a lost context. If it stayed the current one, Qt would go on using it after deleting it.
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext standIn;
    standIn.create();
    standIn.makeCurrent(&surface);
    // A window that becomes a child gives up its native window and all of its contexts, in the right order.
    QWidget shelter;
    window->setParent(&shelter);
    window->setParent(parent, flags);
    window->restoreGeometry(geometry);
    window->show();
    for (QWidget* child : window->findChildren<QWidget*>()) { // Floating panels and dialogs must stay in front.
        if (child->isWindow() && child->isVisible()) {
            child->windowHandle()->setTransientParent(child->parentWidget()->window()->windowHandle());
            child->raise();
        }
    }
    if (focus)
        focus->setFocus();
}

} // namespace chiaro
