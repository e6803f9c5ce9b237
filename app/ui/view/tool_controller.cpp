#include "app/ui/view/tool_controller.h"

#include "app/ui/shell/observers.h"
#include "viewport/widget/viewport.h"

#include <QActionGroup>

namespace chiaro {

ToolController::ToolController(WindowShell& shell, const Document& document, Viewport& viewport)
    : modes(new QActionGroup(this))
{
    const auto makeMode = [&](ToolMode mode, const ActionSpec& spec) {
        QAction* action = shell.makeToggle(spec, [&viewport, mode](bool) { viewport.setToolMode(mode); });
        action->setChecked(mode == initialToolMode);
        connect(&viewport, &Viewport::toolChanged, action, [&viewport, action, mode] {
            if (viewport.toolMode() == mode)
                action->setChecked(true);
        });
        return modes->addAction(action);
    };
    transformModes = {
        makeMode(ToolMode::Select, {"tool.select", tr("&Box Select"), Qt::Key_Q,
                                    tr("Drag a box round lights; Shift adds them. Alt+drag orbits."), "select"}),
        makeMode(ToolMode::Move,
                 {"tool.move", tr("&Move"), Qt::Key_W, tr("Move the selection along an axis or in a plane."), "move"}),
        makeMode(ToolMode::Rotate,
                 {"tool.rotate", tr("&Rotate"), Qt::Key_E, tr("Turn the selection about an axis."), "rotate"}),
        makeMode(ToolMode::Scale,
                 {"tool.scale", tr("&Scale"), Qt::Key_R,
                  tr("Stretch the selected object along an axis, or evenly by its middle."), "scale"})};
    placementModes = {makeMode(ToolMode::Aim, {"tool.aim", tr("&Aim"), Qt::Key_A,
                                               tr("Click a surface to aim the selected lights there."), "aim"}),
                      makeMode(ToolMode::HeadOn,
                               {"tool.headOn", tr("Light Head &On"), Qt::Key_N,
                                tr("Click a surface to put the selected light squarely in front of it."), "head-on"}),
                      makeMode(ToolMode::Highlight,
                               {"tool.highlight", tr("Place &Highlight"), Qt::Key_T,
                                tr("Click a surface to put the selected light's highlight there."), "highlight"}),
                      makeMode(ToolMode::Shadow,
                               {"tool.shadow", tr("Pla&ce Shadow"), Qt::Key_C,
                                tr("Click a point, then where the selected light should cast its shadow."), "cast"})};
    lookThroughLight =
        shell.makeToggle({"tool.lookThrough", tr("&Look Through Light"), Qt::Key_L,
                          tr("See what the selected light sees, and move it as you would the camera."), "look-through"},
                         [&](bool) { viewport.setLookingThroughLight(!viewport.isLookingThroughLight()); });
    snap = shell.makeToggle({"tool.snap", tr("S&nap"), tr("Shift+S"),
                             tr("Drag in round steps. Holding Ctrl during a drag does the opposite."), "snap"},
                            [&](bool on) { viewport.setSnapping(on); });

    const auto refresh = [&] {
        lookThroughLight->setEnabled(document.selection().lights().size() == 1);
        lookThroughLight->setChecked(viewport.isLookingThroughLight());
    };
    connect(&viewport, &Viewport::toolChanged, this, refresh);
    onSelectionChange(document, this, refresh);
}

} // namespace chiaro
