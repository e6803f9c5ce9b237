#include "app/ui/window/file_workflow.h"

#include "app/ui/window/background_work.h"
#include "app/ui/window/file_dialogs.h"
#include "app/ui/window/messages.h"
#include "app/ui/window/workspace.h"
#include "model/document/selection.h"
#include "model/io/samples.h"
#include "viewport/widget/viewport.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QMainWindow>
#include <QScopeGuard>
#include <QSettings>
#include <QStatusBar>

namespace chiaro {
namespace {

constexpr auto recentFilesKey = "files/recent";
constexpr int mostRecentFiles = 10;

void rememberRecentFile(const QString& path)
{
    QStringList paths = FileWorkflow::recentFiles();
    paths.prepend(path);
    paths.removeDuplicates();
    QSettings().setValue(recentFilesKey, paths.mid(0, mostRecentFiles));
}

} // namespace

FileWorkflow::FileWorkflow(Workspace& workspace) : m_workspace(workspace), m_untitledName(tr("Untitled"))
{
    Document& document = workspace.document;
    connect(&document, &Document::filePathChanged, this, &FileWorkflow::showTitle);
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, &FileWorkflow::showTitle);
    showTitle();
}

void FileWorkflow::startNew()
{
    offerToSave();
    replaceDocument({}, {}, tr("Untitled"));
}

void FileWorkflow::open(const QString& path)
{
    offerToSave();
    const QFileInfo file(path);
    replaceDocument(load(path), isDocumentPath(path) ? file.absoluteFilePath() : QString(), file.completeBaseName());
    rememberRecentFile(file.absoluteFilePath());
}

void FileWorkflow::openSample(const Sample& sample)
{
    offerToSave();
    replaceDocument(load(sample.path), {}, sample.title);
}

void FileWorkflow::import(const QString& path)
{
    const LoadedScene imported = load(path);
    Document& document = m_workspace.document;
    const int firstNew = int(document.scene().objects.size());
    document.edit(tr("Import %1").arg(QFileInfo(path).fileName()),
                  [&](Scene& scene) { mergeImported(scene, imported.scene); });
    if (firstNew < std::ssize(document.scene().objects))
        document.selection().selectObject(firstNew);
    if (firstNew == 0)
        m_workspace.viewport.frameAll();
    emit loaded(imported.warnings);
}

void FileWorkflow::save()
{
    if (const QString path = m_workspace.document.filePath(); path.isEmpty())
        saveAs();
    else
        saveTo(path);
}

void FileWorkflow::saveAs()
{
    const QString& path = m_workspace.document.filePath();
    saveTo(askSavePath(&m_workspace.window, tr("Save As"), path.isEmpty() ? title() + ".chiaro" : path,
                       tr("Chiaro documents"), {"chiaro"}));
}

void FileWorkflow::offerToSave()
{
    m_workspace.document.commitGesture();
    if (!m_workspace.document.isModified())
        return;
    const auto answer = ask(&m_workspace.window, tr("Unsaved Changes"),
                            tr("Save the changes to “%1”?\nThey will be lost otherwise.").arg(title()),
                            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    if (answer == QMessageBox::Save)
        save();
    else if (answer != QMessageBox::Discard)
        throw Cancelled();
}

QString FileWorkflow::title() const
{
    const QString& path = m_workspace.document.filePath();
    return path.isEmpty() ? m_untitledName : QFileInfo(path).completeBaseName();
}

QStringList FileWorkflow::recentFiles()
{
    return QSettings().value(recentFilesKey).toStringList();
}

void FileWorkflow::clearRecentFiles()
{
    QSettings().remove(recentFilesKey);
}

LoadedScene FileWorkflow::load(const QString& path)
{
    emit loadingChanged(true);
    const auto announceEnd = qScopeGuard([this] { emit loadingChanged(false); });
    LoadedScene result;
    runInBackground(&m_workspace.window, tr("Reading %1…").arg(QFileInfo(path).fileName()),
                    [&](const Progress& progress) {
                        result = loadScene(path, progress);
                        progress(1); // The last chance to cancel.
                    });
    return result;
}

void FileWorkflow::replaceDocument(LoadedScene loadedScene, const QString& path, const QString& untitledName)
{
    m_untitledName = untitledName;
    Document& document = m_workspace.document;
    document.reset(std::move(loadedScene.scene), path);
    if (!document.scene().lights.empty())
        document.selection().selectLights({0});
    emit loaded(loadedScene.warnings);
}

void FileWorkflow::saveTo(const QString& path)
{
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    const QScopeGuard restoreCursor(&QGuiApplication::restoreOverrideCursor);
    Scene saved = m_workspace.document.scene();
    Camera view = m_workspace.viewport.camera();
    view.name = "Editor view";
    view.unknownKeys = saved.view.value_or(Camera()).unknownKeys;
    saved.view = view;
    saveDocument(saved, path);
    m_workspace.document.markSaved(path);
    rememberRecentFile(path);
    m_workspace.window.statusBar()->showMessage(tr("Saved %1").arg(path), statusMessageMilliseconds);
}

void FileWorkflow::showTitle()
{
    // Qt takes "[*]" as the place of the modified marker, and a doubled one as text.
    m_workspace.window.setWindowTitle(title().replace("[*]", "[*][*]") + "[*]");
    m_workspace.window.setWindowModified(m_workspace.document.isModified());
}

} // namespace chiaro
