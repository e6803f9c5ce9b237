#include "app/ui/mixer/mixer_controller.h"

#include "app/ui/mixer/group_table.h"
#include "app/ui/mixer/mixer_panel.h"
#include "app/ui/shell/observers.h"
#include "app/ui/shell/panel_dock.h"
#include "model/document/mix_edits.h"
#include "model/lights/light_mix.h"

#include <QMenu>
#include <cmath>

namespace chiaro {
namespace {

void brightenSelected(Document& document, float stops)
{
    document.edit(stops > 0 ? MixerController::tr("Brighten") : MixerController::tr("Dim"), [&](Scene& scene) {
        for (const int row : document.selection().lights())
            scene.lights[row].intensity *= std::exp2(stops);
    });
}

void moveSelectedTo(Document& document, const QString& group)
{
    document.edit(group.isEmpty() ? MixerController::tr("Take out of Group") : MixerController::tr("Move to Group"),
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

} // namespace

MixerController::MixerController(WindowShell& shell, Document& document) : m_document(document)
{
    makeLightActions(shell);
    makeGroupActions(shell);
    panel = new MixerPanel(document, {newGroup, endSolo, {selectMembers, addToGroup, renameGroup}, deleteGroup});
    dock = shell.makeDock(
        {"mixer", tr("Mixer"), Qt::Key_M, tr("Show or hide the table of all lights and groups."), "mixer"}, panel);

    connect(dock, &QDockWidget::visibilityChanged, panel, &MixerPanel::setInView);
    connect(panel, &MixerPanel::refused, &shell, &WindowShell::showStatus);
    connect(&panel->groups(), &GroupTable::currentGroupChanged, this, &MixerController::enableActions);
    connect(&document.selection(), &Selection::changed, this, &MixerController::enableActions);
    onSceneChange(document, this, [this] { enableActions(); });
}

void MixerController::makeLightActions(WindowShell& shell)
{
    solo = shell.makeAction(
        {"mix.solo", tr("&Solo"), Qt::Key_S, tr("Show the selected lights alone. Again brings the others back.")},
        [this] {
            m_document.edit(tr("Solo"), [this](Scene& scene) { toggleSolo(scene, m_document.selection().lights()); });
        });
    endSolo = shell.makeAction({"mix.endSolo", tr("&End Solo"), Qt::Key_U, tr("Bring back the lights as they were.")},
                               [this] { m_document.edit(tr("End Solo"), chiaro::endSolo); });
    brighten = shell.makeAction(
        {"mix.brighten", tr("&Brighten"), Qt::Key_BracketRight, tr("Raise the selected lights by half a stop.")},
        [this] { brightenSelected(m_document, 0.5f); });
    dim =
        shell.makeAction({"mix.dim", tr("&Dim"), Qt::Key_BracketLeft, tr("Lower the selected lights by half a stop.")},
                         [this] { brightenSelected(m_document, -0.5f); });
    newGroup = shell.makeAction({"mix.group", tr("New &Group"), tr("Ctrl+G"),
                                 tr("Put the selected lights under one switch, master intensity and tint."), "group"},
                                [this] {
                                    int row = 0;
                                    m_document.edit(tr("New Group"), [&](Scene& scene) {
                                        row = groupLights(scene, m_document.selection().lights(), tr("Group"));
                                    });
                                    startRenaming(row);
                                });
    ungroup = shell.makeAction({"mix.ungroup", tr("Take &out of Group"), tr("Ctrl+Shift+G"),
                                tr("Free the selected lights from their group's switch, master and tint.")},
                               [this] { moveSelectedTo(m_document, {}); });
    selectWholeGroup = shell.makeAction({"mix.selectGroup", tr("Select &Whole Group"), tr("Shift+G"),
                                         tr("Also select the lights that share a group with the selected ones.")},
                                        [this] { selectWholeGroups(m_document); });

    moveToGroupMenu = new QMenu(tr("Move &to Group"), shell.window());
    moveToGroupMenu->menuAction()->setObjectName("mix.moveTo");
    connect(moveToGroupMenu, &QMenu::aboutToShow, this, [this, &shell] {
        moveToGroupMenu->clear();
        for (const LightGroup& group : m_document.scene().groups)
            moveToGroupMenu->addAction(menuText(group.name), this, [this, &shell, name = group.name] {
                shell.run(tr("Move to Group"), [&] { moveSelectedTo(m_document, name); });
            });
    });
}

void MixerController::makeGroupActions(WindowShell& shell)
{
    const auto onCurrent = [&](const ActionSpec& spec, const std::function<void(int row)>& work) {
        return shell.makeAction(spec, [this, work] { work(panel->groups().currentIndex().row()); });
    };
    selectMembers = onCurrent({"group.select", tr("Select Group's &Lights"), tr("Ctrl+Alt+A"),
                               tr("Select the lights of the group that is marked in the mixer."), "select"},
                              [this](int row) { panel->groups().selectMembers(row); });
    addToGroup =
        onCurrent({"group.assign", tr("&Add to Group"), tr("Ctrl+Alt+G"),
                   tr("Move the selected lights to the group that is marked in the mixer."), "group-add"},
                  [this](int row) { moveSelectedTo(m_document, QString(m_document.scene().groups.at(row).name)); });
    renameGroup = onCurrent({"group.rename", tr("&Rename Group"), tr("Ctrl+F2"),
                             tr("Rename the group that is marked in the mixer."), "rename"},
                            [this](int row) { startRenaming(row); });
    deleteGroup = onCurrent(
        {"group.delete", tr("Delete Grou&p"), tr("Ctrl+Del"),
         tr("Remove the marked group. Its lights stay, and look as they did."), "delete"},
        [this](int row) { m_document.edit(tr("Delete Group"), [row](Scene& scene) { dissolveGroup(scene, row); }); });
}

void MixerController::startRenaming(int groupRow) const
{
    dock->showForTyping();
    panel->groups().rename(groupRow);
}

void MixerController::enableActions()
{
    const bool hasLights = m_document.selection().hasLights();
    const bool hasCurrentGroup = panel->groups().currentIndex().isValid();
    for (QAction* action : {solo, brighten, dim})
        action->setEnabled(hasLights);
    for (QAction* action : {ungroup, selectWholeGroup, moveToGroupMenu->menuAction()})
        action->setEnabled(hasLights && !m_document.scene().groups.empty());
    for (QAction* action : {selectMembers, renameGroup, deleteGroup})
        action->setEnabled(hasCurrentGroup);
    addToGroup->setEnabled(hasCurrentGroup && hasLights);
    endSolo->setEnabled(m_document.mix().soloCount() > 0);
}

} // namespace chiaro
