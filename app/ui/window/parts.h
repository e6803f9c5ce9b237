#pragma once

#include <QList>

class QAction;

/// The parts of the main window. Each adds its actions and widgets to the workspace, and may use the actions of those
/// declared above it.
namespace chiaro {

class Banner;
class FileWorkflow;
class Workspace;

void addExportActions(Workspace& workspace, FileWorkflow& files); ///< Called by the next.
void addFileActions(Workspace& workspace, FileWorkflow& files);
void addClipboardActions(Workspace& workspace); ///< Called by the next.
void addEditActions(Workspace& workspace);
void addCreateActions(Workspace& workspace);
void addToolActions(Workspace& workspace);
void addPlaceActions(Workspace& workspace);
void addSceneActions(Workspace& workspace);
void reportReloadsIn(Banner* banner, Workspace& workspace);
void addViewActions(Workspace& workspace);
void addMixer(Workspace& workspace);
QList<QAction*> lightContextActions(const Workspace& workspace);
void addCompareActions(Workspace& workspace);
void addInspectActions(Workspace& workspace);
void addStatisticsActions(Workspace& workspace);
void addHelpActions(Workspace& workspace);
void addMainToolBar(Workspace& workspace);
void addDocks(Workspace& workspace, FileWorkflow& files);
void addStatusBar(Workspace& workspace);
void addBanners(Workspace& workspace, FileWorkflow& files);

} // namespace chiaro
