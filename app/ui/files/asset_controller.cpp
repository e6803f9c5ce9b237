#include "app/ui/files/asset_controller.h"

#include "app/ui/files/file_workflow.h"
#include "app/ui/files/problems_panel.h"

#include <QStatusBar>

namespace chiaro {

AssetController::AssetController(WindowShell& shell, Document& document, const FileWorkflow& files) : watcher(document)
{
    reload = shell.makeAction(
        {"scene.reload", tr("&Reload Files"), Qt::Key_F5,
         tr("Read the models and the lights' files again. This also happens whenever they change."), "update"},
        [this] { watcher.reloadAll(); });
    auto* problems = new ProblemsPanel(shell, document, files);
    problemsDock = shell.makeDock(
        {"problems", tr("Problems"), tr("Ctrl+Shift+M"), tr("Show or hide the missing files, to relink them.")},
        problems);

    connect(problems, &ProblemsPanel::relinked, &watcher, &AssetWatcher::reloadChangedSince);
    connect(&files, &FileWorkflow::loadingChanged, this, [this](bool loading) {
        if (loading)
            m_loadBegan = QDateTime::currentDateTimeUtc();
    });
    connect(&files, &FileWorkflow::loaded, this, [this] { watcher.reloadChangedSince(m_loadBegan); });

    connect(&watcher, &AssetWatcher::reloading, this,
            [&shell](const QString& name) { shell.statusBar()->showMessage(tr("Reloading %1…").arg(name)); });
    connect(&watcher, &AssetWatcher::reloaded, this,
            [&shell](const QString& name) { shell.showStatus(tr("Reloaded %1").arg(name)); });
    connect(&watcher, &AssetWatcher::failed, shell.statusBar(), &QStatusBar::clearMessage);
}

} // namespace chiaro
