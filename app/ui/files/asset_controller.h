#pragma once

#include "app/ui/shell/window_shell.h"
#include "model/assets/asset_watcher.h"

namespace chiaro {

class FileWorkflow;

/// Looks after the files that the scene refers to: it reloads those that change, and lists those that are missing.
class AssetController : public QObject {
    Q_OBJECT
public:
    AssetController(WindowShell& shell, Document& document, const FileWorkflow& files);

    QAction* reload;
    PanelDock* problemsDock;
    AssetWatcher watcher;

private:
    QDateTime m_loadBegan;
};

} // namespace chiaro
