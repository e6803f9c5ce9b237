#include "app/ui/window/file_dialogs.h"
#include "app/ui/window/file_workflow.h"
#include "app/ui/window/messages.h"
#include "app/ui/window/parts.h"
#include "app/ui/window/workspace.h"
#include "model/files/samples.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QMainWindow>
#include <QMenu>
#include <QStatusBar>

namespace chiaro {
namespace {

struct FileActions {
    Q_DECLARE_TR_FUNCTIONS(FileActions)
};

void addRecentMenu(Workspace& workspace, FileWorkflow& files)
{
    QMenu* menu = workspace.fileMenu->addMenu(FileActions::tr("Open &Recent"));
    menu->setObjectName("recentFiles");
    QObject::connect(workspace.fileMenu, &QMenu::aboutToShow, &workspace, [&workspace, &files, menu] {
        menu->clear();
        const QStringList paths = FileWorkflow::recentFiles();
        menu->setEnabled(!paths.isEmpty());
        for (const QString& path : paths) {
            const QFileInfo file(path);
            const QString text = QString("%1  (%2)").arg(file.fileName(), QFileInfo(file.path()).fileName());
            menu->addAction(
                    menuText(text), &workspace,
                    [&workspace, &files, path] { workspace.run(FileActions::tr("Open"), [&] { files.open(path); }); })
                ->setStatusTip(path);
        }
        menu->addSeparator();
        menu->addAction(FileActions::tr("&Clear List"), &FileWorkflow::clearRecentFiles);
    });
}

void addSampleMenu(Workspace& workspace, FileWorkflow& files)
{
    QMenu* menu = workspace.fileMenu->addMenu(FileActions::tr("Sa&mples"));
    int number = 0;
    for (const Sample& sample : samples())
        workspace.add(menu,
                      {"file.sample",
                       menuText(sample.title),
                       {},
                       {FileActions::tr("Ctrl+Alt+%1").arg(++number)},
                       FileActions::tr("Open this sample as an untitled document.")},
                      [&files, sample] { files.openSample(sample); });
}

} // namespace

void addFileActions(Workspace& workspace, FileWorkflow& files)
{
    QMenu* menu = workspace.fileMenu;
    QMainWindow* window = &workspace.window;
    workspace.add(
        menu,
        {"file.new", FileActions::tr("&New"), "new", {QKeySequence::New}, FileActions::tr("Start an empty scene.")},
        [&files] { files.startNew(); });
    workspace.add(menu,
                  {"file.open",
                   FileActions::tr("&Open…"),
                   "open",
                   {QKeySequence::Open},
                   FileActions::tr("Open a document or a model.")},
                  [&files, window] {
                      const QString filter =
                          nameFilter(FileActions::tr("Documents and models"), QStringList("chiaro") + modelSuffixes());
                      files.open(askOpenPath(window, FileActions::tr("Open"), filter));
                  });
    addRecentMenu(workspace, files);
    addSampleMenu(workspace, files);
    workspace.add(menu,
                  {"file.recover",
                   FileActions::tr("Recover &Unsaved Work…"),
                   {},
                   {FileActions::tr("Ctrl+Shift+O")},
                   FileActions::tr("Open changes that were kept when an editor stopped before they were saved.")},
                  [&files, window] {
                      if (!files.offerRecovery())
                          window->statusBar()->showMessage(FileActions::tr("There is no unsaved work to recover."),
                                                           statusMessageMilliseconds);
                  });
    menu->addSeparator();
    workspace.add(menu,
                  {"file.save",
                   FileActions::tr("&Save"),
                   "save",
                   {QKeySequence::Save},
                   FileActions::tr("Save the document and where you stand in it.")},
                  [&files] { files.save(); });
    workspace.add(menu,
                  {"file.saveAs",
                   FileActions::tr("Save &As…"),
                   {},
                   {FileActions::tr("Ctrl+Shift+S")},
                   FileActions::tr("Save the document under another name.")},
                  [&files] { files.saveAs(); });
    menu->addSeparator();
    workspace.add(menu,
                  {"file.import",
                   FileActions::tr("&Import Model…"),
                   "import",
                   {FileActions::tr("Ctrl+I")},
                   FileActions::tr("Add a model, with its lights and cameras, to this scene.")},
                  [&files, window] {
                      files.import(askOpenPath(window, FileActions::tr("Import Model"),
                                               nameFilter(FileActions::tr("Models"), modelSuffixes())));
                  });
    addExportActions(workspace, files);
    menu->addSeparator();
    workspace.add(menu,
                  {"file.quit",
                   FileActions::tr("&Quit"),
                   {},
                   {FileActions::tr("Ctrl+Q")},
                   FileActions::tr("Close the editor, offering to save first.")},
                  [window] { window->close(); });
}

} // namespace chiaro
