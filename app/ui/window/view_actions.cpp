#include "app/ui/theme/icons.h"
#include "app/ui/window/parts.h"
#include "app/ui/window/workspace.h"
#include "viewport/widget/viewport.h"

#include <QCoreApplication>
#include <QMenu>

namespace chiaro {
namespace {

struct ViewActions {
    Q_DECLARE_TR_FUNCTIONS(ViewActions)
};

} // namespace

void addViewActions(Workspace& workspace)
{
    Viewport& viewport = workspace.viewport;
    QMenu* menu = workspace.viewMenu;
    workspace.add(menu,
                  {"view.frameSelection",
                   ViewActions::tr("&Frame Selection"),
                   "frame",
                   {Qt::Key_F},
                   ViewActions::tr("Move the camera to what is selected.")},
                  [&viewport] { viewport.frameSelection(); });
    workspace.add(menu,
                  {"view.frameAll",
                   ViewActions::tr("Frame &All"),
                   {},
                   {ViewActions::tr("Shift+F")},
                   ViewActions::tr("Move the camera to see the whole scene.")},
                  [&viewport] { viewport.frameAll(); });
    menu->addMenu(themedIcon("camera"), ViewActions::tr("&Cameras"))
        ->setObjectName("cameras"); // The camera panel fills it.
    menu->addSeparator();
    QAction* overlays =
        workspace.add(menu,
                      {"view.overlays",
                       ViewActions::tr("Light &Icons and Guides"),
                       "eye",
                       {Qt::Key_G},
                       ViewActions::tr("Hide them to see the picture alone.")},
                      [&] { viewport.setOverlaysVisible(workspace.action("view.overlays")->isChecked()); });
    overlays->setCheckable(true);
    overlays->setChecked(true);
}

} // namespace chiaro
