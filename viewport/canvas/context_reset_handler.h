#pragma once

#include <QElapsedTimer>
#include <QOpenGLContext>
#include <QPointer>

class QOpenGLWidget;

namespace chiaro {

/// Gives a widget, and the window around it, new OpenGL contexts after the graphics driver has reset.
///
/// A reset also destroys the context with which Qt composes the window. Qt 6.4 never replaces that one on X11, so the
/// whole window would freeze.
class ContextResetHandler : public QObject {
public:
    explicit ContextResetHandler(QOpenGLWidget& widget);

    /// Drivers report a reset only to contexts that asked for it. Call this before any window is shown.
    static void requestResetNotification();

    /// Makes the widget's context current and returns whether it is lost. If so, a new context soon follows, with a
    /// call to initializeGL().
    bool isLost();

    /// Whether resets come so close together that drawing is likely to be their cause.
    bool keepsHappening() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void remakeWindow();

    QOpenGLWidget& m_widget;
    QPointer<QOpenGLContext> m_lostContext;
    int m_resetsInARow = 0;
    QElapsedTimer m_sinceReset;
};

} // namespace chiaro
