#include "app/ui/window/panel_dock.h"

#include <QAction>
#include <QDockWidget>
#include <QMainWindow>

namespace chiaro {

QDockWidget* addPanelDock(Workspace& workspace, ActionSpec spec)
{
    auto* dock = new QDockWidget(spec.text, &workspace.window);
    dock->setObjectName(spec.id + "Dock");
    spec.id.prepend("window.");
    // Qt's own toggle would close a dock that is only behind another tab.
    QAction* toggle = workspace.add(workspace.windowMenu, spec, [dock, &workspace, id = spec.id] {
        dock->setVisible(workspace.action(id)->isChecked());
        dock->raise();
    });
    toggle->setCheckable(true);
    toggle->setIconVisibleInMenu(false); // It would hide the tick.
    QObject::connect(dock, &QDockWidget::visibilityChanged, toggle, &QAction::setChecked);
    return dock;
}

void bringForward(QDockWidget* dock)
{
    dock->show();
    dock->raise();
    dock->activateWindow();
}

} // namespace chiaro
