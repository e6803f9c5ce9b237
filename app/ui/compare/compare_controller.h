#pragma once

#include "app/ui/compare/variant_controller.h"
#include "app/ui/shell/window_shell.h"
#include "viewport/layout/presentation.h"

namespace chiaro {

class Viewport;

/// Comparing two versions of the picture, side A and side B: the layouts, the magnifier and the Compare panel.
class CompareController : public QObject {
    Q_OBJECT
public:
    CompareController(WindowShell& shell, Document& document, Viewport& viewport);

    QAction* singleView;
    QAction* sideBySide;
    QAction* wipe;
    QAction* difference;
    QAction* grid;
    QAction* flip;
    QAction* swapSides;
    QAction* magnifier;
    QAction* reference;
    QAction* withReference;
    VariantController variants;
    PanelDock* dock;

private:
    void makeLayoutActions(WindowShell& shell);
    void showLayout(ViewLayout layout);
    /// Goes to side by side, unless the layout already shows A and B.
    void showBothSides();

    Viewport& m_viewport;
};

} // namespace chiaro
