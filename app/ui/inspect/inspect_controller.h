#pragma once

#include "app/ui/shell/window_shell.h"

namespace chiaro {

class Document;
class ExposureMeter;
class Viewport;

/// The tools that explain the picture: the pixel probe, the inspection views and the exposure meter.
class InspectController : public QObject {
    Q_OBJECT
public:
    InspectController(WindowShell& shell, Document& document, Viewport& viewport);

    QAction* probe;
    QAction* histogram;
    QAction* autoExposure;
    QList<QAction*> viewModes; ///< One for each ViewMode, in the order of the enum.
    PanelDock* probeDock;
    ExposureMeter* exposureMeter;

signals:
    /// The probe was switched off with no point pinned, so its panel has nothing left to show.
    void probeFinished();

private:
    void makeProbe(WindowShell& shell, Document& document, Viewport& viewport);
    void makeViewModes(WindowShell& shell, Document& document);
};

} // namespace chiaro
