#pragma once

#include "app/ui/shell/window_shell.h"

namespace chiaro {

/// The commands about the window itself: quitting, resetting its layout, and help.
class WindowController : public QObject {
    Q_OBJECT
public:
    WindowController(WindowShell& shell, QMainWindow& window);

    QAction* quit;
    QAction* resetLayout;
    QAction* showShortcuts;
    QAction* about;

signals:
    void layoutResetRequested();
};

} // namespace chiaro
