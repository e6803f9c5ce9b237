#pragma once

#include "app/ui/shell/window_shell.h"

namespace chiaro {

class Document;

/// Undo, the clipboard, and the commands that select, duplicate, delete and switch lights or objects.
class EditController : public QObject {
    Q_OBJECT
public:
    EditController(WindowShell& shell, Document& document);

    QAction* undo;
    QAction* redo;
    QAction* cut;
    QAction* copy;
    QAction* paste;
    QAction* duplicate;
    QAction* remove;
    QAction* switchLights;
    QAction* selectAll;
    QAction* selectNone;

private:
    void copyLights() const;
    void cutLights();
    void pasteLights(const WindowShell& shell);
    void duplicateSelected();
    void deleteSelected();
    void switchSelected();
    void selectAllLights();
    void showHistory();
    void enableForSelection();

    Document& m_document;
};

} // namespace chiaro
