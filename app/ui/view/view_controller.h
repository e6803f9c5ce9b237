#pragma once

#include "app/ui/shell/window_shell.h"

namespace chiaro {

class StatisticsOverlay;
class Viewport;

/// The commands that move the editor's camera, and that choose what is drawn over the picture.
class ViewController : public QObject {
    Q_OBJECT
public:
    ViewController(WindowShell& shell, Viewport& viewport);

    QAction* frameSelection;
    QAction* frameAll;
    QAction* stepInside;
    QAction* overlays;
    QAction* statistics;
    QAction* heatMap;
    StatisticsOverlay* statisticsOverlay;
};

} // namespace chiaro
