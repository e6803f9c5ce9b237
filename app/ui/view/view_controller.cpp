#include "app/ui/view/view_controller.h"

#include "viewport/widget/statistics_overlay.h"
#include "viewport/widget/viewport.h"

namespace chiaro {

ViewController::ViewController(WindowShell& shell, Viewport& viewport)
    : statisticsOverlay(new StatisticsOverlay(viewport))
{
    frameSelection = shell.makeAction(
        {"view.frameSelection", tr("&Frame Selection"), Qt::Key_F, tr("Move the camera to what is selected."), "frame"},
        [&] { viewport.frameSelection(); });
    frameAll = shell.makeAction(
        {"view.frameAll", tr("Frame &All"), tr("Shift+F"), tr("Move the camera to see the whole scene.")},
        [&] { viewport.frameAll(); });
    stepInside =
        shell.makeAction({"scene.stepInside", tr("Step &Inside"), Qt::Key_J,
                          tr("Stand in the room behind the wall or roof under the pointer."), "step-inside"},
                         [&] {
                             if (!viewport.stepInside())
                                 shell.showStatus(tr("There is no room behind that. Point at a wall or a roof."));
                         });
    overlays = shell.makeToggle(
        {"view.overlays", tr("Light &Icons and Guides"), Qt::Key_G, tr("Hide them to see the picture alone."), "eye"},
        [&](bool on) { viewport.setOverlaysVisible(on); });
    overlays->setChecked(true);
    statistics = shell.makeToggle(
        {"view.statistics", tr("S&tatistics"), Qt::Key_F3, tr("Show what the last change cost to draw.")},
        [this](bool on) { statisticsOverlay->setFiguresVisible(on); });
    heatMap = shell.makeToggle({"view.heatMap", tr("Lights per Pi&xel"), tr("Shift+F3"),
                                tr("Colour the picture by how many lights reach each part of it.")},
                               [&](bool on) {
                                   Presentation presentation = viewport.presentation();
                                   presentation.heatMap = on;
                                   viewport.setPresentation(presentation);
                               });
}

} // namespace chiaro
