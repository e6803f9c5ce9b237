#pragma once

#include "app/ui/files/file_workflow.h"
#include "app/ui/shell/window_shell.h"
#include "model/document/document.h"

#include <QMainWindow>
#include <memory>

namespace chiaro {

struct Controllers;

/// Makes the features' controllers and lays out their actions and docks. It also handles closing and dropped files.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    /// `document` must outlive the window.
    explicit MainWindow(Document& document);
    ~MainWindow() override;

    Document& document() const { return m_document; }
    Viewport& viewport() const { return *m_viewport; }
    FileWorkflow& files() { return m_files; }

    /// Reports any failure to the user. An empty path opens the first sample, side by side.
    void open(const QString& path);
    /// Asks only if an earlier run has left unsaved work.
    void offerRecovery();

protected:
    void closeEvent(QCloseEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void takeDropped(const QStringList& paths, std::optional<QPointF> position);

    Document& m_document;
    Viewport* m_viewport;
    WindowShell m_shell;
    FileWorkflow m_files;
    std::unique_ptr<Controllers> m_controllers;
};

} // namespace chiaro
