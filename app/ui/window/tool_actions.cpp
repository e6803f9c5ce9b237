#include "app/ui/window/parts.h"
#include "app/ui/window/workspace.h"
#include "viewport/widget/viewport.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QMainWindow>
#include <QMenuBar>

namespace chiaro {
namespace {

struct ToolActions {
    Q_DECLARE_TR_FUNCTIONS(ToolActions)
};

void addModeActions(Workspace& workspace, QMenu* menu)
{
    auto* group = new QActionGroup(&workspace);
    const auto addMode = [&](ToolMode mode, const ActionSpec& spec) {
        QAction* action = workspace.add(menu, spec, [&workspace, mode] { workspace.viewport.setToolMode(mode); });
        action->setCheckable(true);
        action->setChecked(mode == initialToolMode);
        group->addAction(action);
    };
    addMode(ToolMode::Select, {"tool.select",
                               ToolActions::tr("&Box Select"),
                               "select",
                               {Qt::Key_Q},
                               ToolActions::tr("Drag a box round lights; Shift adds them. Alt+drag orbits.")});
    addMode(ToolMode::Move, {"tool.move",
                             ToolActions::tr("&Move"),
                             "move",
                             {Qt::Key_W},
                             ToolActions::tr("Move the selection along an axis or in a plane.")});
    addMode(ToolMode::Rotate, {"tool.rotate",
                               ToolActions::tr("&Rotate"),
                               "rotate",
                               {Qt::Key_E},
                               ToolActions::tr("Turn the selection about an axis.")});
    addMode(ToolMode::Scale, {"tool.scale",
                              ToolActions::tr("&Scale"),
                              "scale",
                              {Qt::Key_R},
                              ToolActions::tr("Stretch the selected object along an axis, or evenly by its middle.")});
}

} // namespace

void addToolActions(Workspace& workspace)
{
    auto* menu = new QMenu(ToolActions::tr("&Tools"), &workspace.window);
    workspace.window.menuBar()->insertMenu(workspace.viewMenu->menuAction(), menu);
    addModeActions(workspace, menu);
    menu->addSeparator();
    workspace
        .add(menu,
             {"tool.snap",
              ToolActions::tr("S&nap"),
              "snap",
              {ToolActions::tr("Shift+S")},
              ToolActions::tr("Drag in round steps. Holding Ctrl during a drag does the opposite.")},
             [&workspace] { workspace.viewport.setSnapping(workspace.action("tool.snap")->isChecked()); })
        ->setCheckable(true);
}

} // namespace chiaro
