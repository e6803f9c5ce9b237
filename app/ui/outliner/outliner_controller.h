#pragma once

#include "app/ui/shell/window_shell.h"

namespace chiaro {

class Document;
class ListPanel;

/// The Lights and Objects panels, which show and change the selection, and renaming in them.
class OutlinerController : public QObject {
    Q_OBJECT
public:
    OutlinerController(WindowShell& shell, Document& document);

    QAction* rename;
    ListPanel* lightsPanel;
    ListPanel* objectsPanel;
    PanelDock* lightsDock;
    PanelDock* objectsDock;
};

} // namespace chiaro
