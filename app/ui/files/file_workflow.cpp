#include "app/ui/files/file_workflow.h"

#include "app/ui/files/autosave.h"
#include "app/ui/files/recovery_dialog.h"
#include "app/ui/lights/light_file_choices.h"
#include "app/ui/lights/light_file_edits.h"
#include "app/ui/shell/background_work.h"
#include "app/ui/shell/file_dialogs.h"
#include "app/ui/shell/messages.h"
#include "app/ui/shell/window_shell.h"
#include "model/base/file_access.h"
#include "model/base/limits.h"
#include "model/document/document.h"
#include "model/document/selection.h"
#include "model/files/samples.h"
#include "viewport/widget/viewport.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QScopeGuard>
#include <QSettings>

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

FileWorkflow::FileWorkflow(WindowShell& shell, Document& document, Viewport& viewport)
    : m_shell(shell), m_document(document), m_viewport(viewport), m_untitledName(tr("Untitled"))
{
    const auto currentWork = [this] {
        return Autosave::Work{sceneToSave(), {title(), m_document.filePath(), m_watcher.digest()}};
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
    if (lightFileKindOf(path)) {
        import(path);
        return;
    }
    offerToSave();
    read(path);
}

void FileWorkflow::reload()
{
    const QString path = m_document.filePath();
    m_document.commitGesture();
    if (m_document.isModified()) {
        const auto answer =
            ask(m_shell.window(), tr("Unsaved Changes"),
                tr("Reloading “%1” loses your changes.\nSave them under another name first?").arg(title()),
                QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save,
                {{QMessageBox::Save, tr("Save &As…")}});
        if (answer == QMessageBox::Save)
            saveAs();
        else if (answer != QMessageBox::Discard)
            throw Cancelled();
    }
    const Camera view = m_viewport.camera();
    read(path);
    m_viewport.setCamera(view);
}

void FileWorkflow::read(const QString& path)
{
    const QFileInfo file(path);
    const QString documentPath = isDocumentPath(path) ? file.absoluteFilePath() : QString();
    // The hash is taken before reading, so that a change in between counts as someone else's.
    const QByteArray digest = file.size() <= maxDocumentBytes ? fileDigest(documentPath) : QByteArray();
    replaceDocument(load(path), documentPath, file.completeBaseName(), digest);
    rememberRecentFile(file.absoluteFilePath());
}

void FileWorkflow::openSample(const Sample& sample)
{
    offerToSave();
    replaceDocument(load(sample.path), {}, sample.title);
}

void FileWorkflow::import(const QString& path, std::optional<QPointF> position)
{
    if (const std::optional<AssetKind> kind = lightFileKindOf(path)) {
        const Asset file = fetchLightFile(m_shell.window(), m_document.scene(), *kind, path);
        m_shell.showStatus(useLightFile(m_document, m_viewport, file, position));
        return;
    }
    const LoadedScene imported = load(path);
    const int firstNew = int(m_document.scene().objects.size());
    m_document.edit(tr("Import %1").arg(QFileInfo(path).fileName()),
                    [&](Scene& scene) { mergeImported(scene, imported.scene); });
    if (firstNew < std::ssize(m_document.scene().objects))
        m_document.selection().selectObject(firstNew);
    if (firstNew == 0)
        m_viewport.frameAll();
    emit loaded(imported.warnings);
}

void FileWorkflow::save()
{
    if (const QString path = m_document.filePath(); path.isEmpty() || !mayReplaceOthersChanges())
        saveAs();
    else
        saveTo(path);
}

void FileWorkflow::saveAs()
{
    const QString& path = m_document.filePath();
    saveTo(askSavePath(m_shell.window(), tr("Save As"), path.isEmpty() ? title() + ".chiaro" : path,
                       tr("Chiaro documents"), {"chiaro"}));
}

void FileWorkflow::offerToSave()
{
    m_document.commitGesture();
    if (!m_document.isModified())
        return;
    const auto answer = ask(m_shell.window(), tr("Unsaved Changes"),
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
    auto slot = RecoveryDialog(m_shell.window(), std::move(found)).choose();
    offerToSave();
    replaceDocument(load(slot->workPath()), slot->origin().path, slot->origin().title, slot->origin().digest);
    m_document.undoStack().resetClean(); // No amount of undoing leads back to what is in the file.
    m_autosave->adopt(std::move(slot));
    return true;
}

QString FileWorkflow::title() const
{
    const QString& path = m_document.filePath();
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
    runInBackground(m_shell.window(), tr("Reading %1…").arg(QFileInfo(path).fileName()), [&](const Progress& progress) {
        result = loadScene(path, progress);
        progress(1); // This is the last chance to cancel.
    });
    return result;
}

void FileWorkflow::replaceDocument(LoadedScene loadedScene, const QString& path, const QString& untitledName,
                                   const QByteArray& digest)
{
    m_watcher.watch(path, digest);
    m_untitledName = untitledName;
    m_document.reset(std::move(loadedScene.scene), path);
    if (!m_document.scene().lights.empty())
        m_document.selection().selectLights({0});
    emit loaded(loadedScene.warnings);
}

/// Returns false if the user would rather save under another name.
bool FileWorkflow::mayReplaceOthersChanges()
{
    const QString path = m_document.filePath();
    if (!QFileInfo::exists(path) || fileDigest(path) == m_watcher.digest())
        return true;
    const QString text = tr("“%1” has been changed by someone else since you opened or saved it.\n"
                            "Replacing it loses their changes.");
    const auto answer = ask(m_shell.window(), tr("File Changed"), text.arg(QFileInfo(path).fileName()),
                            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save,
                            {{QMessageBox::Save, tr("Save &As…")}, {QMessageBox::Discard, tr("&Replace")}});
    if (answer != QMessageBox::Save && answer != QMessageBox::Discard)
        throw Cancelled();
    return answer == QMessageBox::Discard;
}

Scene FileWorkflow::sceneToSave() const
{
    Scene saved = m_document.scene();
    Camera view = m_viewport.camera();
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
    m_watcher.watch(path, fileDigest(path));
    m_document.markSaved(path);
    rememberRecentFile(path);
    m_shell.showStatus(tr("Saved %1").arg(path));
}

void FileWorkflow::showTitle()
{
    // Qt takes "[*]" as the place of the modified marker, and a doubled one as text.
    m_shell.window()->setWindowTitle(title().replace("[*]", "[*][*]") + "[*]");
    m_shell.window()->setWindowModified(m_document.isModified());
}

} // namespace chiaro
