#include "app/ui/mixer/group_table.h"
#include "app/ui/mixer/mixer_panel.h"
#include "app/ui/window/messages.h"
#include "app/ui/window/panel_dock.h"
#include "app/ui/window/parts.h"
#include "app/ui/window/workspace.h"
#include "model/document/mix_edits.h"
#include "model/document/selection.h"
#include "model/lights/light_mix.h"

#include <QCoreApplication>
#include <QDockWidget>
#include <QMainWindow>
#include <QMenuBar>
#include <QStatusBar>

#include <cmath>

namespace chiaro {
namespace {

struct MixText {
    Q_DECLARE_TR_FUNCTIONS(MixText)
};

void brightenSelected(Document& document, float stops)
{
    document.edit(stops > 0 ? MixText::tr("Brighten") : MixText::tr("Dim"), [&](Scene& scene) {
        for (const int row : document.selection().lights())
            scene.lights[row].intensity *= std::exp2(stops);
    });
}

void moveSelectedTo(Document& document, const QString& group)
{
    document.edit(group.isEmpty() ? MixText::tr("Take out of Group") : MixText::tr("Move to Group"),
                  [&](Scene& scene) { assignGroup(scene, document.selection().lights(), group); });
}

void selectWholeGroups(Document& document)
{
    const std::vector<Light>& lights = document.scene().lights;
    std::vector<int> rows = document.selection().lights();
    QSet<QString> groups;
    for (const int row : rows)
        groups.insert(lights[row].group);
    groups.remove({});
    for (int row = 0; row < std::ssize(lights); ++row)
        if (groups.contains(lights[row].group))
            rows.push_back(row);
    document.selection().selectLights(std::move(rows));
}

GroupTable& groupsIn(const QDockWidget* dock)
{
    return static_cast<MixerPanel*>(dock->widget())->groups();
}

void renameGroup(QDockWidget* dock, int row)
{
    bringForward(dock);
    groupsIn(dock).rename(row);
}

QAction* addMoveToGroupMenu(Workspace& workspace, QMenu* parent)
{
    QMenu* menu = parent->addMenu(MixText::tr("Move &to Group"));
    menu->menuAction()->setObjectName("mix.moveTo");
    QObject::connect(menu, &QMenu::aboutToShow, &workspace, [menu, &workspace] {
        menu->clear();
        for (const LightGroup& group : workspace.document.scene().groups)
            menu->addAction(menuText(group.name), &workspace, [&workspace, menu, name = group.name] {
                workspace.run(menu->menuAction()->iconText(), [&] { moveSelectedTo(workspace.document, name); });
            });
    });
    return menu->menuAction();
}

void addLevelActions(Workspace& workspace, QMenu* menu)
{
    Document& document = workspace.document;
    workspace.add(menu,
                  {"mix.solo",
                   MixText::tr("&Solo"),
                   {},
                   {Qt::Key_S},
                   MixText::tr("Show the selected lights alone. Again brings the others back.")},
                  [&document] {
                      document.edit(MixText::tr("Solo"),
                                    [&](Scene& scene) { toggleSolo(scene, document.selection().lights()); });
                  });
    workspace.add(
        menu,
        {"mix.endSolo", MixText::tr("&End Solo"), {}, {Qt::Key_U}, MixText::tr("Bring back the lights as they were.")},
        [&document] { document.edit(MixText::tr("End Solo"), endSolo); });
    workspace.add(menu,
                  {"mix.brighten",
                   MixText::tr("&Brighten"),
                   {},
                   {Qt::Key_BracketRight},
                   MixText::tr("Raise the selected lights by half a stop.")},
                  [&document] { brightenSelected(document, 0.5f); });
    workspace.add(menu,
                  {"mix.dim",
                   MixText::tr("&Dim"),
                   {},
                   {Qt::Key_BracketLeft},
                   MixText::tr("Lower the selected lights by half a stop.")},
                  [&document] { brightenSelected(document, -0.5f); });
}

/// Returns the submenu of groups to move to.
QAction* addGroupingActions(Workspace& workspace, QMenu* menu, QDockWidget* dock)
{
    Document& document = workspace.document;
    workspace.add(menu,
                  {"mix.group",
                   MixText::tr("New &Group"),
                   "group",
                   {MixText::tr("Ctrl+G")},
                   MixText::tr("Put the selected lights under one switch, master intensity and tint.")},
                  [&document, dock] {
                      int row = 0;
                      document.edit(MixText::tr("New Group"), [&](Scene& scene) {
                          row = groupLights(scene, document.selection().lights(), MixText::tr("Group"));
                      });
                      renameGroup(dock, row);
                  });
    QAction* moveTo = addMoveToGroupMenu(workspace, menu);
    workspace.add(menu,
                  {"mix.ungroup",
                   MixText::tr("Take &out of Group"),
                   {},
                   {MixText::tr("Ctrl+Shift+G")},
                   MixText::tr("Free the selected lights from their group's switch, master and tint.")},
                  [&document] { moveSelectedTo(document, {}); });
    workspace.add(menu,
                  {"mix.selectGroup",
                   MixText::tr("Select &Whole Group"),
                   {},
                   {MixText::tr("Shift+G")},
                   MixText::tr("Also select the lights that share a group with the selected ones.")},
                  [&document] { selectWholeGroups(document); });
    return moveTo;
}

/// On the group that is current in the mixer.
void addCurrentGroupActions(Workspace& workspace, QMenu* menu, QDockWidget* dock)
{
    Document& document = workspace.document;
    const auto add = [&](const ActionSpec& spec, const std::function<void(int row)>& work) {
        workspace.add(menu, spec, [dock, work] { work(groupsIn(dock).currentIndex().row()); });
    };
    add({"group.select",
         MixText::tr("Select Group's &Lights"),
         "select",
         {MixText::tr("Ctrl+Alt+A")},
         MixText::tr("Select the lights of the group that is marked in the mixer.")},
        [dock](int row) { groupsIn(dock).selectMembers(row); });
    add({"group.assign",
         MixText::tr("&Add to Group"),
         "group-add",
         {MixText::tr("Ctrl+Alt+G")},
         MixText::tr("Move the selected lights to the group that is marked in the mixer.")},
        [&document](int row) { moveSelectedTo(document, QString(document.scene().groups.at(row).name)); });
    add({"group.rename",
         MixText::tr("&Rename Group"),
         "rename",
         {MixText::tr("Ctrl+F2")},
         MixText::tr("Rename the group that is marked in the mixer.")},
        [dock](int row) { renameGroup(dock, row); });
    add({"group.delete",
         MixText::tr("Delete Grou&p"),
         "delete",
         {MixText::tr("Ctrl+Del")},
         MixText::tr("Remove the marked group. Its lights stay, and look as they did.")},
        [&document](int row) {
            document.edit(MixText::tr("Delete Group"), [row](Scene& scene) { dissolveGroup(scene, row); });
        });
}

void enableMixActions(Workspace& workspace, QAction* moveTo, const GroupTable& groups)
{
    const auto refresh = [moveTo, &groups, assign = workspace.action("group.assign"), &document = workspace.document,
                          end = workspace.action("mix.endSolo"),
                          onLights = workspace.actions({"mix.solo", "mix.brighten", "mix.dim"}),
                          onGroups = workspace.actions({"mix.ungroup", "mix.selectGroup"})] {
        const bool selected = document.selection().hasLights();
        for (QAction* action : onLights)
            action->setEnabled(selected);
        for (QAction* action : onGroups + QList{moveTo})
            action->setEnabled(selected && !document.scene().groups.empty());
        for (QAction* action : groups.actions())
            action->setEnabled(groups.currentIndex().isValid() && (selected || action != assign));
        end->setEnabled(document.mix().soloCount() > 0);
    };
    QObject::connect(&workspace.document.selection(), &Selection::changed, &workspace, refresh);
    QObject::connect(&groups, &GroupTable::currentGroupChanged, &workspace, refresh);
    workspace.followDocument(refresh);
}

} // namespace

QList<QAction*> lightContextActions(const Workspace& workspace)
{
    return workspace.actions({"edit.switch", "mix.solo", "view.frameSelection", "mix.group"}) +
           QList{workspace.window.findChild<QAction*>("mix.moveTo")} +
           workspace.actions({"mix.ungroup", "mix.selectGroup", "edit.copy", "edit.paste"});
}

void addMixer(Workspace& workspace)
{
    auto* menu = new QMenu(MixText::tr("&Mix"), &workspace.window);
    workspace.window.menuBar()->insertMenu(workspace.viewMenu->menuAction(), menu);
    QDockWidget* dock = addPanelDock(workspace, {"mixer",
                                                 MixText::tr("Mixer"),
                                                 "mixer",
                                                 {Qt::Key_M},
                                                 MixText::tr("Show or hide the table of all lights and groups.")});
    menu->addAction(workspace.action("window.mixer"));
    menu->addSeparator();
    addLevelActions(workspace, menu);
    menu->addSeparator();
    QAction* moveTo = addGroupingActions(workspace, menu, dock);
    menu->addSeparator();
    addCurrentGroupActions(workspace, menu, dock);

    auto* panel = new MixerPanel(
        workspace.document,
        {workspace.action("mix.group"), workspace.action("mix.endSolo"),
         workspace.actions({"group.select", "group.assign", "group.rename"}), workspace.action("group.delete"),
         lightContextActions(workspace) + workspace.actions({"edit.duplicate", "edit.delete"})});
    dock->setWidget(panel);
    enableMixActions(workspace, moveTo, panel->groups());
    QObject::connect(dock, &QDockWidget::visibilityChanged, panel, &MixerPanel::setInSight);
    QObject::connect(panel, &MixerPanel::refused, &workspace, [&workspace](const QString& reason) {
        workspace.window.statusBar()->showMessage(reason, statusMessageMilliseconds);
    });
}

} // namespace chiaro
