#pragma once

#include "app/ui/files/document_watcher.h"
#include "model/files/scene_file.h"

#include <QObject>
#include <QPointF>

namespace chiaro {

class Autosave;
class Document;
class Viewport;
class WindowShell;
struct Sample;

/// Opening, importing, saving and recovering. Each step throws Error or Cancelled, leaving the open document as it
/// was, so call them through WindowShell::run(). Those that replace the document first offer to save it.
class FileWorkflow : public QObject {
    Q_OBJECT

public:
    FileWorkflow(WindowShell& shell, Document& document, Viewport& viewport);

    void startNew();
    /// A model becomes an untitled document, so that saving never replaces it. A profile, a gobo or an environment is
    /// imported instead.
    void open(const QString& path);
    void openSample(const Sample& sample);
    /// Adds a model, or gives a file to a light: see useLightFile(). `position` is where in the viewport it was
    /// dropped.
    void import(const QString& path, std::optional<QPointF> position = {});
    /// Reads the document's file again, and keeps the view. Asks first if there are unsaved changes.
    void reload();
    /// Asks first if someone else has changed the file since it was read or saved.
    void save();
    void saveAs();
    void offerToSave();
    /// Lets the user choose among the work that editors have left unsaved. Returns false if there is none.
    bool offerRecovery();

    Autosave& autosave() const { return *m_autosave; }
    const DocumentWatcher& watcher() const { return m_watcher; }

    /// The file's name without its suffix, or that of the model or sample that an untitled document came from.
    QString title() const;

    /// The most recent comes first.
    static QStringList recentFiles();
    static void clearRecentFiles();

signals:
    void loadingChanged(bool loading);
    /// Emitted after every load, even one with no warnings.
    void loaded(const QStringList& warnings);

private:
    LoadedScene load(const QString& path);
    void replaceDocument(LoadedScene loadedScene, const QString& path, const QString& untitledName,
                         const QByteArray& digest = {});
    void read(const QString& path);
    bool mayReplaceOthersChanges();
    Scene sceneToSave() const;
    void saveTo(const QString& path);
    void showTitle();

    WindowShell& m_shell;
    Document& m_document;
    Viewport& m_viewport;
    QString m_untitledName;
    DocumentWatcher m_watcher;
    Autosave* m_autosave;
};

} // namespace chiaro
