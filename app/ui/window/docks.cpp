#include "app/ui/form/property_form.h"
#include "app/ui/inspect/probe_panel.h"
#include "app/ui/inspect/probe_tool.h"
#include "app/ui/lab/compare_panel.h"
#include "app/ui/panels/camera_panel.h"
#include "app/ui/panels/inspector.h"
#include "app/ui/panels/look_panel.h"
#include "app/ui/panels/object_tree.h"
#include "app/ui/panels/problems_panel.h"
#include "app/ui/panels/scene_lists.h"
#include "app/ui/window/panel_dock.h"
#include "app/ui/window/parts.h"
#include "app/ui/window/workspace.h"
#include "model/document/selection.h"
#include "viewport/widget/viewport.h"

#include <QCoreApplication>
#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>
#include <QScreen>

namespace chiaro {
namespace {

struct Docks {
    Q_DECLARE_TR_FUNCTIONS(Docks)
};

QDockWidget* addDock(Workspace& workspace, const ActionSpec& spec, QWidget* content)
{
    QDockWidget* dock = addPanelDock(workspace, spec);
    dock->setWidget(content);
    return dock;
}

/// It comes to the front with the probe, and gives way to `otherwise` after it.
QDockWidget* addProbeDock(Workspace& workspace, QDockWidget* otherwise)
{
    auto* panel = new ProbePanel(workspace);
    QDockWidget* dock = addDock(workspace,
                                {"probe",
                                 Docks::tr("Probe"),
                                 {},
                                 {Docks::tr("Shift+F6")},
                                 Docks::tr("Show or hide each light's share of the probed pixel.")},
                                panel);
    QObject::connect(dock, &QDockWidget::visibilityChanged, panel, &ProbePanel::setInView);
    QObject::connect(workspace.action("inspect.probe"), &QAction::toggled, dock, [=, &workspace](bool on) {
        if (on) {
            dock->show();
            dock->raise();
        } else if (!workspace.viewport.findChild<ProbeTool*>()->isPinned()) {
            otherwise->raise();
        }
    });
    return dock;
}

void renameIn(QDockWidget* dock, ItemList* list, int row)
{
    bringForward(dock);
    const QModelIndex index = list->model()->index(row, 0);
    list->scrollTo(index);
    list->edit(index);
}

} // namespace

void addDocks(Workspace& workspace, FileWorkflow& files)
{
    Document& document = workspace.document;
    Selection& selection = document.selection();
    ItemList* lightList = makeLightList(document);
    auto* objectTree = new ObjectTree(document);
    const QList<QAction*> editing = workspace.actions({"edit.duplicate", "edit.delete"});
    lightList->addContextActions(workspace.actions({"edit.rename"}) + lightContextActions(workspace));
    auto* mixer = workspace.window.findChild<QDockWidget*>("mixerDock");

    QDockWidget* lights =
        addDock(workspace,
                {"lights", Docks::tr("Lights"), {}, {Docks::tr("F6")}, Docks::tr("Show or hide the list of lights.")},
                lightList->withButtons(workspace.actions({"add.directional", "add.point", "add.spot"}), editing));
    QDockWidget* probe = addProbeDock(workspace, lights);
    QDockWidget* objects = addDock(
        workspace,
        {"objects",
         Docks::tr("Objects"),
         {},
         {Docks::tr("F7")},
         Docks::tr("Show or hide the tree of objects and their parts.")},
        objectTree->inPanel(workspace.actions({"edit.rename", "view.frameSelection", "scene.hide", "scene.shadows",
                                               "scene.showAll", "add.rig"}),
                            workspace.actions({"add.plane", "add.cube", "add.sphere", "file.import"}), editing));
    QDockWidget* cameras = addDock(
        workspace,
        {"cameras", Docks::tr("Cameras"), {}, {Docks::tr("Shift+F7")}, Docks::tr("Show or hide the named cameras.")},
        new CameraPanel(workspace));
    QDockWidget* inspector = addDock(workspace,
                                     {"inspector",
                                      Docks::tr("Inspector"),
                                      {},
                                      {Docks::tr("F8")},
                                      Docks::tr("Show or hide the properties of what is selected.")},
                                     new Inspector(document));
    QDockWidget* look = addDock(workspace,
                                {"look",
                                 Docks::tr("Look"),
                                 {},
                                 {Docks::tr("Shift+F8")},
                                 Docks::tr("Show or hide the ambient model, shading and exposure.")},
                                makeLookPanel(document));
    auto* comparePanel = new ComparePanel(workspace);
    QDockWidget* compare = addDock(workspace,
                                   {"compare",
                                    Docks::tr("Compare"),
                                    {},
                                    {Docks::tr("Ctrl+F8")},
                                    Docks::tr("Show or hide each side's choices, the difference and the variants.")},
                                   scrolling(comparePanel));
    QObject::connect(compare, &QDockWidget::visibilityChanged, comparePanel, &ComparePanel::setInView);
    QDockWidget* problems = addDock(workspace,
                                    {"problems",
                                     Docks::tr("Problems"),
                                     {},
                                     {Docks::tr("Ctrl+Shift+M")},
                                     Docks::tr("Show or hide the missing models and textures, to relink them.")},
                                    new ProblemsPanel(workspace, files));

    const auto arrange = [=, &window = workspace.window] {
        for (QDockWidget* dock : {lights, objects, inspector, look, compare}) {
            dock->setFloating(false);
            window.addDockWidget(dock == lights || dock == objects ? Qt::LeftDockWidgetArea : Qt::RightDockWidgetArea,
                                 dock);
            dock->show();
        }
        window.tabifyDockWidget(inspector, look);
        window.tabifyDockWidget(look, compare);
        problems->setFloating(false);
        window.addDockWidget(Qt::RightDockWidgetArea, problems);
        window.tabifyDockWidget(compare, problems);
        problems->hide();
        inspector->raise();
        cameras->setFloating(false);
        cameras->show();
        window.tabifyDockWidget(objects, cameras);
        objects->raise();
        probe->setFloating(false);
        probe->show();
        window.tabifyDockWidget(lights, probe);
        lights->raise();
        mixer->setFloating(false);
        window.addDockWidget(Qt::BottomDockWidgetArea, mixer);
        mixer->show();
        window.resizeDocks({lights, inspector}, {232, 320}, Qt::Horizontal);
        window.resizeDocks({lights, objects}, {window.height() * 3 / 5, window.height() * 2 / 5}, Qt::Vertical);
        window.resizeDocks({mixer}, {window.height() * 7 / 25}, Qt::Vertical);
        // On a laptop's screen the picture needs the room.
        mixer->setVisible(window.screen()->availableSize().height() >= 900);
    };
    workspace.window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    workspace.window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    arrange();
    workspace.windowMenu->addSeparator();
    workspace.add(workspace.windowMenu,
                  {"window.resetLayout",
                   Docks::tr("&Reset Layout"),
                   {},
                   {Docks::tr("Ctrl+Shift+R")},
                   Docks::tr("Put the panels back where they first were.")},
                  arrange);

    QObject::connect(&selection, &Selection::changed, &workspace, [inspector, objects, &selection] {
        if (!objects->isFloating() && selection.object())
            objects->raise();
        if (!inspector->isFloating() && (selection.object() || selection.hasLights()))
            inspector->raise();
    });
    QObject::connect(&workspace, &Workspace::renameRequested, &workspace, [=, &selection] {
        if (const std::optional<int> object = selection.object()) {
            bringForward(objects);
            objectTree->rename(*object);
        } else {
            renameIn(lights, lightList, selection.lights().at(0));
        }
    });
}

} // namespace chiaro
