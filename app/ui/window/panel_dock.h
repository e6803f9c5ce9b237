#pragma once

#include "app/ui/window/workspace.h"

class QDockWidget;

namespace chiaro {

/// A dock named after the spec's id, and an action in the Window menu that brings it into sight, or closes it if it is
/// there. The action's id is "window." + the spec's, and its text is the dock's title.
QDockWidget* addPanelDock(Workspace& workspace, ActionSpec spec);

void bringForward(QDockWidget* dock);

} // namespace chiaro
