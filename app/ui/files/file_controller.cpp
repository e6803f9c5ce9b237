#include "app/ui/files/file_controller.h"

#include "app/ui/files/file_workflow.h"
#include "app/ui/lights/light_file_choices.h"
#include "app/ui/shell/file_dialogs.h"
#include "model/files/samples.h"

#include <QFileInfo>
#include <QMenu>

namespace chiaro {
namespace {

/// Light files have a filter of their own, so that a model's textures do not crowd the list.
QString withLightFiles(const QString& filter)
{
    return filter + ";;" + nameFilter(FileController::tr("Profiles, environments and gobos"), allLightFileSuffixes());
}

} // namespace

FileController::FileController(WindowShell& shell, FileWorkflow& files)
    : recentMenu(new QMenu(tr("Open &Recent"), shell.window())), m_shell(shell), m_files(files)
{
    recentMenu->setObjectName("recentFiles");
    newScene = shell.makeAction({"file.new", tr("&New"), QKeySequence::New, tr("Start an empty scene."), "new"},
                                [&] { files.startNew(); });
    open = shell.makeAction(
        {"file.open", tr("&Open…"), QKeySequence::Open, tr("Open a document or a model."), "open"}, [&] {
            const QString filter = nameFilter(tr("Documents and models"), QStringList("chiaro") + modelSuffixes());
            files.open(askOpenPath(shell.window(), tr("Open"), withLightFiles(filter)));
        });
    for (const Sample& sample : samples())
        openSample << shell.makeAction({"file.sample", menuText(sample.title),
                                        tr("Ctrl+Alt+%1").arg(openSample.size() + 1),
                                        tr("Open this sample as an untitled document.")},
                                       [&files, sample] { files.openSample(sample); });
    recover = shell.makeAction({"file.recover", tr("Recover &Unsaved Work…"), tr("Ctrl+Shift+O"),
                                tr("Open changes that were kept when an editor stopped before they were saved.")},
                               [&] {
                                   if (!files.offerRecovery())
                                       shell.showStatus(tr("There is no unsaved work to recover."));
                               });
    save = shell.makeAction(
        {"file.save", tr("&Save"), QKeySequence::Save, tr("Save the document and where you stand in it."), "save"},
        [&] { files.save(); });
    saveAs = shell.makeAction(
        {"file.saveAs", tr("Save &As…"), tr("Ctrl+Shift+S"), tr("Save the document under another name.")},
        [&] { files.saveAs(); });
    importModel =
        shell.makeAction({"file.import", tr("&Import Model…"), tr("Ctrl+I"),
                          tr("Add a model, with its lights and cameras, to this scene."), "import"},
                         [&] {
                             const QString filter = nameFilter(tr("Models"), modelSuffixes());
                             files.import(askOpenPath(shell.window(), tr("Import Model"), withLightFiles(filter)));
                         });
}

void FileController::refreshRecentMenu()
{
    recentMenu->clear();
    const QStringList paths = FileWorkflow::recentFiles();
    recentMenu->setEnabled(!paths.isEmpty());
    for (const QString& path : paths) {
        const QFileInfo file(path);
        const QString text = QString("%1  (%2)").arg(file.fileName(), QFileInfo(file.path()).fileName());
        const auto openFile = [this, path] { m_shell.run(tr("Open"), [&] { m_files.open(path); }); };
        recentMenu->addAction(menuText(text), this, openFile)->setStatusTip(path);
    }
    recentMenu->addSeparator();
    recentMenu->addAction(tr("&Clear List"), &FileWorkflow::clearRecentFiles);
}

} // namespace chiaro
