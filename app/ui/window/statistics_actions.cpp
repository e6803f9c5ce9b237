#include "app/ui/window/parts.h"
#include "app/ui/window/workspace.h"
#include "viewport/widget/statistics_overlay.h"
#include "viewport/widget/viewport.h"

#include <QMenu>

namespace chiaro {

void addStatisticsActions(Workspace& workspace)
{
    Viewport& viewport = workspace.viewport;
    auto* overlay = new StatisticsOverlay(viewport);
    workspace.viewMenu->addSeparator();
    workspace
        .add(workspace.viewMenu,
             {"view.statistics",
              StatisticsOverlay::tr("S&tatistics"),
              {},
              {Qt::Key_F3},
              StatisticsOverlay::tr("Show what the last change cost to draw.")},
             [&workspace, overlay] { overlay->setFiguresVisible(workspace.action("view.statistics")->isChecked()); })
        ->setCheckable(true);
    workspace
        .add(workspace.viewMenu,
             {"view.heatMap",
              StatisticsOverlay::tr("Lights per Pi&xel"),
              {},
              {StatisticsOverlay::tr("Shift+F3")},
              StatisticsOverlay::tr("Colour the picture by how many lights reach each part of it.")},
             [&workspace, &viewport] {
                 Presentation presentation = viewport.presentation();
                 presentation.heatMap = workspace.action("view.heatMap")->isChecked();
                 viewport.setPresentation(presentation);
             })
        ->setCheckable(true);
}

} // namespace chiaro
