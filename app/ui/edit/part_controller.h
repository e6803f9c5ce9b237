#pragma once

#include "app/ui/shell/window_shell.h"

namespace chiaro {

class Document;
class Viewport;

/// The commands that hide objects or their named parts, or let light through them.
class PartController : public QObject {
    Q_OBJECT
public:
    PartController(WindowShell& shell, Document& document, const Viewport& viewport);

    QAction* toggleVisible;
    QAction* toggleShadows;
    QAction* showAll;
};

} // namespace chiaro
