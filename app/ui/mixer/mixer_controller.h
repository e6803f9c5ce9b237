#pragma once

#include "app/ui/shell/window_shell.h"

namespace chiaro {

class Document;
class MixerPanel;

/// The Mixer panel, and the commands that solo, dim and group lights.
class MixerController : public QObject {
    Q_OBJECT
public:
    MixerController(WindowShell& shell, Document& document);

    QAction* solo;
    QAction* endSolo;
    QAction* brighten;
    QAction* dim;
    QAction* newGroup;
    QAction* ungroup;
    QAction* selectWholeGroup;
    QMenu* moveToGroupMenu;

    // These four act on the current row of the table of groups.
    QAction* selectMembers;
    QAction* addToGroup;
    QAction* renameGroup;
    QAction* deleteGroup;

    MixerPanel* panel;
    PanelDock* dock;

private:
    void makeLightActions(WindowShell& shell);
    void makeGroupActions(WindowShell& shell);
    void startRenaming(int groupRow) const;
    void enableActions();

    Document& m_document;
};

} // namespace chiaro
