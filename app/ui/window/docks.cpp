#include "app/ui/panels/camera_panel.h"
#include "app/ui/panels/inspector.h"
#include "app/ui/panels/look_panel.h"
#include "app/ui/panels/object_tree.h"
#include "app/ui/panels/problems_panel.h"
#include "app/ui/panels/scene_lists.h"
#include "app/ui/window/parts.h"
#include "app/ui/window/workspace.h"
#include "model/document/selection.h"

#include <QCoreApplication>
#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>

namespace chiaro {
namespace {

struct Docks {
    Q_DECLARE_TR_FUNCTIONS(Docks)
};

QDockWidget* addDock(Workspace& workspace, const QString& id, const QString& title, QWidget* content)
{
    auto* dock = new QDockWidget(title, &workspace.window);
    dock->setObjectName(id);
    dock->setWidget(content);
    workspace.windowMenu->addAction(dock->toggleViewAction());
    return dock;
}

void bringForward(QDockWidget* dock)
{
    dock->show();
    dock->raise();
    dock->activateWindow();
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
    lightList->addContextActions(workspace.actions({"edit.rename", "edit.switch", "view.frameSelection"}));

    QDockWidget* lights =
        addDock(workspace, "lightsDock", Docks::tr("Lights"),
                lightList->withButtons(workspace.actions({"add.directional", "add.point", "add.spot"}), editing));
    QDockWidget* objects = addDock(
        workspace, "objectsDock", Docks::tr("Objects"),
        objectTree->inPanel(workspace.actions({"edit.rename", "view.frameSelection", "scene.hide", "scene.shadows",
                                               "scene.showAll", "add.rig"}),
                            workspace.actions({"add.plane", "add.cube", "add.sphere", "file.import"}), editing));
    QDockWidget* cameras = addDock(workspace, "camerasDock", Docks::tr("Cameras"), new CameraPanel(workspace));
    QDockWidget* inspector = addDock(workspace, "inspectorDock", Docks::tr("Inspector"), new Inspector(document));
    QDockWidget* look = addDock(workspace, "lookDock", Docks::tr("Look"), makeLookPanel(document));
    QDockWidget* problems =
        addDock(workspace, "problemsDock", Docks::tr("Problems"), new ProblemsPanel(workspace, files));

    const auto arrange = [=, &window = workspace.window] {
        for (QDockWidget* dock : {lights, objects, inspector, look}) {
            dock->setFloating(false);
            window.addDockWidget(dock == lights || dock == objects ? Qt::LeftDockWidgetArea : Qt::RightDockWidgetArea,
                                 dock);
            dock->show();
        }
        window.tabifyDockWidget(inspector, look);
        problems->setFloating(false);
        window.addDockWidget(Qt::RightDockWidgetArea, problems);
        window.tabifyDockWidget(look, problems);
        problems->hide();
        inspector->raise();
        cameras->setFloating(false);
        cameras->show();
        window.tabifyDockWidget(objects, cameras);
        objects->raise();
        window.resizeDocks({lights, inspector}, {232, 320}, Qt::Horizontal);
        window.resizeDocks({lights, objects}, {window.height() * 3 / 5, window.height() * 2 / 5}, Qt::Vertical);
    };
    arrange();
    workspace.windowMenu->addSeparator();
    workspace.add(workspace.windowMenu,
                  {"window.problems",
                   Docks::tr("Show &Problems"),
                   "warning",
                   {Docks::tr("Ctrl+Shift+M")},
                   Docks::tr("List missing models and textures, and relink them.")},
                  [problems] {
                      problems->show();
                      problems->raise();
                  });
    workspace.add(workspace.windowMenu, {"window.resetLayout", Docks::tr("&Reset Layout")}, arrange);

    QObject::connect(&selection, &Selection::changed, &workspace, [inspector, objects, &selection] {
        if (!objects->isFloating() && selection.object())
            objects->raise();
        if (!inspector->isFloating() && (selection.object() || selection.itemSelection().hasSelection()))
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
