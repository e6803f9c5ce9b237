#pragma once

#include "app/ui/shell/window_shell.h"

namespace chiaro {

class Document;

/// The Inspector and Look panels. Their rows come from the model's property tables.
class PropertiesController : public QObject {
    Q_OBJECT
public:
    PropertiesController(WindowShell& shell, Document& document);

    PanelDock* inspectorDock;
    PanelDock* lookDock;
};

} // namespace chiaro
