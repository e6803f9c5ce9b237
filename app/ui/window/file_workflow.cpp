#include "app/ui/window/file_workflow.h"

#include "app/ui/window/autosave.h"
#include "app/ui/window/background_work.h"
#include "app/ui/window/file_dialogs.h"
#include "app/ui/window/messages.h"
#include "app/ui/window/recovery_dialog.h"
#include "app/ui/window/workspace.h"
#include "model/base/file_access.h"
#include "model/base/limits.h"
#include "model/document/selection.h"
#include "model/files/samples.h"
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
constexpr int maxRecentFiles = 10;

void rememberRecentFile(const QString& path)
{
    QStringList paths = FileWorkflow::recentFiles();
    paths.prepend(path);
    paths.removeDuplicates();
    QSettings().setValue(recentFilesKey, paths.mid(0, maxRecentFiles));
}

} // namespace

FileWorkflow::FileWorkflow(Workspace& workspace) : m_workspace(workspace), m_untitledName(tr("Untitled"))
{
    Document& document = workspace.document;
    const auto currentWork = [this] {
        return Autosave::Work{sceneToSave(), {title(), m_workspace.document.filePath(), m_digest}};
    };
    m_autosave = new Autosave(document, currentWork, this);
    connect(&document, &Document::filePathChanged, m_autosave, &Autosave::discard); // Saved or replaced.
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
    const QString documentPath = isDocumentPath(path) ? file.absoluteFilePath() : QString();
    // Before reading, so that a change in between counts as someone else's.
    const QByteArray digest = file.size() <= maxDocumentBytes ? fileDigest(documentPath) : QByteArray();
    replaceDocument(load(path), documentPath, file.completeBaseName());
    m_digest = digest;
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
    if (const QString path = m_workspace.document.filePath(); path.isEmpty() || !mayReplaceOthersChanges())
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

bool FileWorkflow::offerRecovery()
{
    auto found = RecoverySlot::abandoned();
    if (found.empty())
        return false;
    auto slot = RecoveryDialog(&m_workspace.window, std::move(found)).choose();
    offerToSave();
    replaceDocument(load(slot->workPath()), slot->origin().path, slot->origin().title);
    m_digest = slot->origin().digest;
    m_workspace.document.undoStack().resetClean(); // No amount of undoing leads back to what is in the file.
    m_autosave->adopt(std::move(slot));
    return true;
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

/// False if the user would rather save under another name.
bool FileWorkflow::mayReplaceOthersChanges()
{
    const QString path = m_workspace.document.filePath();
    if (!QFileInfo::exists(path) || fileDigest(path) == m_digest)
        return true;
    const QString text = tr("“%1” has been changed by someone else since you opened or saved it.\n"
                            "Replacing it loses their changes.");
    const auto answer = ask(&m_workspace.window, tr("File Changed"), text.arg(QFileInfo(path).fileName()),
                            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save,
                            {{QMessageBox::Save, tr("Save &As…")}, {QMessageBox::Discard, tr("&Replace")}});
    if (answer != QMessageBox::Save && answer != QMessageBox::Discard)
        throw Cancelled();
    return answer == QMessageBox::Discard;
}

Scene FileWorkflow::sceneToSave() const
{
    Scene saved = m_workspace.document.scene();
    Camera view = m_workspace.viewport.camera();
    view.name = "Editor view";
    view.unknownKeys = saved.view.value_or(Camera()).unknownKeys;
    saved.view = view;
    return saved;
}

void FileWorkflow::saveTo(const QString& path)
{
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    const QScopeGuard restoreCursor(&QGuiApplication::restoreOverrideCursor);
    saveDocument(sceneToSave(), path);
    m_digest = fileDigest(path);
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
