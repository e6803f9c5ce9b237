#include "app/ui/theme/icons.h"
#include "app/ui/window/parts.h"
#include "app/ui/window/workspace.h"
#include "viewport/widget/viewport.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QMenu>

namespace chiaro {
namespace {

struct ViewActions {
    Q_DECLARE_TR_FUNCTIONS(ViewActions)
};

void showLayout(Workspace& workspace, ViewLayout layout)
{
    Presentation presentation = workspace.viewport.presentation();
    presentation.layout = layout;
    if (presentation.wipe <= 0 || presentation.wipe >= 1)
        presentation.wipe = Presentation().wipe; // Flipping leaves it at an end, out of sight.
    workspace.viewport.setPresentation(presentation);
    emit workspace.presentationChanged();
}

void addLayoutActions(Workspace& workspace)
{
    auto* group = new QActionGroup(&workspace);
    const auto addLayout = [&](ViewLayout layout, const ActionSpec& spec) {
        QAction* action =
            workspace.add(workspace.viewMenu, spec, [&workspace, layout] { showLayout(workspace, layout); });
        action->setCheckable(true);
        action->setChecked(workspace.viewport.presentation().layout == layout);
        group->addAction(action);
        QObject::connect(&workspace, &Workspace::presentationChanged, action, [&workspace, action, layout] {
            if (workspace.viewport.presentation().layout == layout)
                action->setChecked(true);
        });
    };
    addLayout(ViewLayout::Single, {"view.single",
                                   ViewActions::tr("&Single View"),
                                   "single",
                                   {Qt::Key_1},
                                   ViewActions::tr("One picture, with the look's ambient model.")});
    addLayout(ViewLayout::SideBySide, {"view.sideBySide",
                                       ViewActions::tr("Side &by Side"),
                                       "side-by-side",
                                       {Qt::Key_2},
                                       ViewActions::tr("A beside B, through one camera.")});
    addLayout(ViewLayout::Wipe, {"view.wipe",
                                 ViewActions::tr("&Wipe"),
                                 "wipe",
                                 {Qt::Key_3},
                                 ViewActions::tr("A and B in one picture, split by a line that you can drag.")});
    workspace.add(workspace.viewMenu,
                  {"view.flip",
                   ViewActions::tr("F&lip Between A and B"),
                   "flip",
                   {Qt::Key_X},
                   ViewActions::tr("Show all of A, then all of B, in the same place.")},
                  [&workspace] { workspace.viewport.flipSides(); });
}

} // namespace

void addViewActions(Workspace& workspace)
{
    Viewport& viewport = workspace.viewport;
    QMenu* menu = workspace.viewMenu;
    QObject::connect(&viewport, &Viewport::presentationChanged, &workspace, &Workspace::presentationChanged);
    addLayoutActions(workspace);
    menu->addSeparator();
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
