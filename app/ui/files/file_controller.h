#pragma once

#include "app/ui/shell/window_shell.h"

namespace chiaro {

class FileWorkflow;

/// The commands that open, import and save. FileWorkflow does their work.
class FileController : public QObject {
    Q_OBJECT
public:
    FileController(WindowShell& shell, FileWorkflow& files);

    QAction* newScene;
    QAction* open;
    QAction* recover;
    QAction* save;
    QAction* saveAs;
    QAction* importModel;
    QList<QAction*> openSample;
    QMenu* recentMenu;

    /// Call it before the menu that holds recentMenu opens, since another window may have changed the list.
    void refreshRecentMenu();

private:
    WindowShell& m_shell;
    FileWorkflow& m_files;
};

} // namespace chiaro
