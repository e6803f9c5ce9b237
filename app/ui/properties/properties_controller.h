#pragma once

#include "app/ui/properties/link_tool.h"
#include "app/ui/shell/window_shell.h"

namespace chiaro {

/// The Inspector and Look panels, and the tool that links lights. The panels' rows come from the model's property
/// tables.
class PropertiesController : public QObject {
    Q_OBJECT
public:
    PropertiesController(WindowShell& shell, Document& document, Viewport& viewport);

    LinkTool links;
    PanelDock* inspectorDock;
    PanelDock* lookDock;
};

} // namespace chiaro
