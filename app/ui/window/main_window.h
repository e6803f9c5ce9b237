#pragma once

#include "app/ui/window/file_workflow.h"
#include "app/ui/window/workspace.h"

#include <QMainWindow>

namespace chiaro {

/// Puts the parts together, and handles what only a window hears of: closing and dropped files.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `document` must outlive the window.
    explicit MainWindow(Document& document);

    Workspace& workspace() { return m_workspace; }
    FileWorkflow& files() { return m_files; }

    /// Reports any failure itself. An empty path opens the first sample, side by side.
    void open(const QString& path);
    /// Asks only if an editor has left unsaved work.
    void offerRecovery();

protected:
    void closeEvent(QCloseEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void takeDropped(const QStringList& paths);

    Workspace m_workspace;
    FileWorkflow m_files;
};

} // namespace chiaro
