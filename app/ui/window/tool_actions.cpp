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
        QObject::connect(&workspace.viewport, &Viewport::toolChanged, action, [&workspace, action, mode] {
            if (workspace.viewport.toolMode() == mode)
                action->setChecked(true);
        });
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
    menu->addSeparator();
    addMode(ToolMode::Aim, {"tool.aim",
                            ToolActions::tr("&Aim"),
                            "aim",
                            {Qt::Key_A},
                            ToolActions::tr("Click a surface to aim the selected lights there.")});
    addMode(ToolMode::HeadOn, {"tool.headOn",
                               ToolActions::tr("Light Head &On"),
                               "head-on",
                               {Qt::Key_N},
                               ToolActions::tr("Click a surface to put the selected light squarely in front of it.")});
    addMode(ToolMode::Highlight, {"tool.highlight",
                                  ToolActions::tr("Place &Highlight"),
                                  "highlight",
                                  {Qt::Key_T},
                                  ToolActions::tr("Click a surface to put the selected light's highlight there.")});
    addMode(ToolMode::Shadow,
            {"tool.shadow",
             ToolActions::tr("Pla&ce Shadow"),
             "cast",
             {Qt::Key_C},
             ToolActions::tr("Click a point, then where the selected light should cast its shadow.")});
    workspace
        .add(menu,
             {"tool.lookThrough",
              ToolActions::tr("&Look Through Light"),
              "look-through",
              {Qt::Key_L},
              ToolActions::tr("See what the selected light sees, and move it as you would the camera.")},
             [&viewport = workspace.viewport] { viewport.setLookingThroughLight(!viewport.isLookingThroughLight()); })
        ->setCheckable(true);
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
