#pragma once

#include <QDockWidget>

namespace chiaro {

/// The dock of one panel. WindowShell::makeDock() makes it.
class PanelDock : public QDockWidget {
public:
    using QDockWidget::QDockWidget;

    /// Brings the dock into view, or closes it if it is in view. Qt's own toggleViewAction() would also close a dock
    /// that is only behind another tab.
    QAction* toggle = nullptr;

    void showInFront()
    {
        show();
        raise();
    }

    /// Also gives its window the keyboard, which a floating dock needs before the user can type in it.
    void showForTyping()
    {
        showInFront();
        activateWindow();
    }
};

} // namespace chiaro
