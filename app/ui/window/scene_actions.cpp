#include "app/ui/window/banner.h"
#include "app/ui/window/messages.h"
#include "app/ui/window/parts.h"
#include "app/ui/window/workspace.h"
#include "model/assets/asset_watcher.h"
#include "model/document/part_edits.h"
#include "model/document/selection.h"
#include "viewport/tools/selecting.h"
#include "viewport/widget/viewport.h"

#include <QCoreApplication>
#include <QMainWindow>
#include <QMenuBar>
#include <QStatusBar>

namespace chiaro {
namespace {

struct SceneActions {
    Q_DECLARE_TR_FUNCTIONS(SceneActions)
};

/// The part under the pointer, else what is selected.
void togglePointedPart(Workspace& workspace, PartSwitch which)
{
    Document& document = workspace.document;
    QString outcome = SceneActions::tr("Point at a surface, or select an object or a part.");
    if (const std::optional<Hit> hit = workspace.viewport.pointedSurface()) {
        const Model& model = modelOf(document.scene().objects[hit->object]);
        outcome = toggleParts(document, hit->object, withLinings(model, partAt(document.scene(), *hit)), which);
    } else if (const std::optional<int> row = document.selection().object()) {
        outcome = toggleParts(document, *row, document.selection().parts(), which);
    }
    workspace.window.statusBar()->showMessage(outcome, statusMessageMilliseconds);
}

} // namespace

void addSceneActions(Workspace& workspace)
{
    auto* menu = new QMenu(SceneActions::tr("&Scene"), &workspace.window);
    workspace.window.menuBar()->insertMenu(workspace.viewMenu->menuAction(), menu);
    workspace.add(menu,
                  {"scene.stepInside",
                   SceneActions::tr("Step &Inside"),
                   "step-inside",
                   {Qt::Key_J},
                   SceneActions::tr("Stand in the room behind the wall or roof under the pointer.")},
                  [&workspace] {
                      if (!workspace.viewport.stepInside())
                          workspace.window.statusBar()->showMessage(
                              SceneActions::tr("There is no room behind that. Point at a wall or a roof."),
                              statusMessageMilliseconds);
                  });
    menu->addSeparator();
    workspace
        .add(menu,
             {"scene.hide",
              SceneActions::tr("&Hide or Show Part"),
              "eye-off",
              {SceneActions::tr("Shift+H")},
              SceneActions::tr("Hide the part under the pointer, or else hide or show what is selected.")},
             [&workspace] { togglePointedPart(workspace, &PartOverride::visible); })
        ->setAutoRepeat(false);
    workspace
        .add(menu,
             {"scene.shadows",
              SceneActions::tr("Switch Part's &Shadows"),
              "shadow-off",
              {SceneActions::tr("Shift+C")},
              SceneActions::tr("Let light through the part under the pointer or what is selected, or stop it again.")},
             [&workspace] { togglePointedPart(workspace, &PartOverride::castsShadows); })
        ->setAutoRepeat(false);
    workspace.add(menu,
                  {"scene.showAll",
                   SceneActions::tr("Sho&w All Parts"),
                   "eye",
                   {SceneActions::tr("Ctrl+Shift+H")},
                   SceneActions::tr("Show every hidden object and part.")},
                  [&workspace] { showAllParts(workspace.document); });
    menu->addSeparator();
    auto* watcher = new AssetWatcher(workspace.document, &workspace);
    workspace.add(menu,
                  {"scene.reload",
                   SceneActions::tr("&Reload Models"),
                   "update",
                   {Qt::Key_F5},
                   SceneActions::tr("Read the model files again. This also happens whenever they change.")},
                  [watcher] { watcher->reloadAll(); });
}

void reportReloadsIn(Banner* banner, Workspace& workspace)
{
    const auto* watcher = workspace.findChild<AssetWatcher*>();
    QStatusBar* bar = workspace.window.statusBar();
    QObject::connect(watcher, &AssetWatcher::reloading, bar,
                     [bar](const QString& name) { bar->showMessage(SceneActions::tr("Reloading %1…").arg(name)); });
    QObject::connect(watcher, &AssetWatcher::reloaded, banner, [=](const QString& name, const QStringList& warnings) {
        bar->showMessage(SceneActions::tr("Reloaded %1").arg(name), statusMessageMilliseconds);
        banner->announce(warnings.isEmpty() ? QString() : name + ": " + warnings.first());
    });
    QObject::connect(watcher, &AssetWatcher::failed, banner, [=](const QString& name, const QString& cause) {
        bar->clearMessage();
        banner->announce(SceneActions::tr("%1 was not reloaded, and shows as it was: %2").arg(name, cause),
                         SceneActions::tr("Reload"));
    });
    QObject::connect(banner, &Banner::clicked, workspace.action("scene.reload"), &QAction::trigger);
    QObject::connect(&workspace.document, &Document::wasReset, banner, [banner] { banner->announce({}); });
}

} // namespace chiaro
