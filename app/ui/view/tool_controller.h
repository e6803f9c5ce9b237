#pragma once

#include "app/ui/shell/window_shell.h"

namespace chiaro {

class Document;
class Viewport;

/// The commands that choose what the mouse does in the viewport.
class ToolController : public QObject {
    Q_OBJECT
public:
    ToolController(WindowShell& shell, const Document& document, Viewport& viewport);

    QAction* lookThroughLight;
    QAction* snap;
    QList<QAction*> transformModes; ///< Select, move, rotate and scale.
    QList<QAction*> placementModes; ///< The tools that place a light by clicks on surfaces.
    QActionGroup* modes;            ///< It holds the actions of both lists.
};

} // namespace chiaro
