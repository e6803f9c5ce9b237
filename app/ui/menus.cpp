#include "app/ui/menus.h"

#include "app/ui/controllers.h"
#include "app/ui/docks.h"
#include "app/ui/mixer/mixer_panel.h"
#include "app/ui/outliner/list_panel.h"
#include "app/ui/shell/panel_dock.h"
#include "app/ui/theme/icons.h"

#include <QCoreApplication>
#include <QMenuBar>
#include <QToolBar>

namespace chiaro {
namespace {

struct MenuText {
    Q_DECLARE_TR_FUNCTIONS(MenuText)
};

/// A separator stands between each group and the next.
using ActionGroups = std::vector<QList<QAction*>>;

QList<QAction*> groupingActions(const MixerController& mixer)
{
    return {mixer.newGroup, mixer.moveToGroupMenu->menuAction(), mixer.ungroup, mixer.selectWholeGroup};
}

QList<QAction*> layoutActions(const CompareController& compare)
{
    return {compare.singleView, compare.sideBySide, compare.wipe, compare.difference, compare.grid};
}

} // namespace

void fillMenuBar(QMenuBar& bar, Controllers& c)
{
    const auto makeMenu = [&bar](const QString& title, const ActionGroups& groups) {
        auto* menu = new QMenu(title, &bar);
        menu->setToolTipsVisible(true);
        for (const QList<QAction*>& group : groups) {
            if (!menu->isEmpty())
                menu->addSeparator();
            menu->addActions(group);
        }
        return menu;
    };
    const auto addMenu = [&](const QString& title, const ActionGroups& groups) {
        return bar.addMenu(makeMenu(title, groups))->menu();
    };

    QMenu* samples = makeMenu(MenuText::tr("Sa&mples"), {c.file.openSample});
    QMenu* exports = makeMenu(MenuText::tr("&Export"),
                              {{c.exports.image, c.exports.sceneAsGltf, c.exports.lightsAsGltf, c.exports.glsl}});
    QMenu* file =
        addMenu(MenuText::tr("&File"),
                {{c.file.newScene, c.file.open, c.file.recentMenu->menuAction(), samples->menuAction(), c.file.recover},
                 {c.file.save, c.file.saveAs},
                 {c.file.importModel, exports->menuAction()},
                 {c.window.quit}});
    QObject::connect(file, &QMenu::aboutToShow, &c.file, &FileController::refreshRecentMenu);

    addMenu(MenuText::tr("&Edit"), {{c.edit.undo, c.edit.redo},
                                    {c.edit.cut, c.edit.copy, c.edit.paste},
                                    {c.edit.duplicate, c.edit.remove, c.outliner.rename, c.edit.switchLights},
                                    {c.edit.selectAll, c.edit.selectNone}});
    addMenu(MenuText::tr("&Add"), {c.add.lights, c.add.shapes, {c.add.bulb, c.add.rig, c.add.array}});
    addMenu(MenuText::tr("&Tools"), {c.tools.transformModes,
                                     c.tools.placementModes + QList{c.tools.lookThroughLight},
                                     {c.properties.links.pickOnly, c.properties.links.pickExcept},
                                     {c.tools.snap}});
    addMenu(MenuText::tr("&Scene"),
            {{c.view.stepInside}, {c.parts.toggleVisible, c.parts.toggleShadows, c.parts.showAll}, {c.assets.reload}});
    addMenu(MenuText::tr("&Mix"),
            {{c.mixer.dock->toggle},
             {c.mixer.solo, c.mixer.endSolo, c.mixer.brighten, c.mixer.dim},
             groupingActions(c.mixer),
             {c.mixer.selectMembers, c.mixer.addToGroup, c.mixer.renameGroup, c.mixer.deleteGroup}});

    QMenu* cameras =
        makeMenu(MenuText::tr("&Cameras"),
                 {{c.cameras.add, c.cameras.update, c.cameras.makeDefault, c.cameras.rename, c.cameras.remove},
                  {c.cameras.next, c.cameras.previous}});
    cameras->setIcon(themedIcon("camera"));
    cameras->addSeparator();
    QObject::connect(cameras, &QMenu::aboutToShow, &c.cameras, [&c, cameras] { c.cameras.listCamerasIn(*cameras); });
    addMenu(MenuText::tr("&View"), {{c.view.frameSelection, c.view.frameAll, cameras->menuAction()},
                                    {c.view.overlays},
                                    {c.view.statistics, c.view.heatMap}});

    QMenu* variant = makeMenu(MenuText::tr("Selected Varia&nt"), {c.compare.variants.onSelected});
    addMenu(MenuText::tr("&Compare"),
            {layoutActions(c.compare),
             {c.compare.flip, c.compare.swapSides, c.compare.magnifier, c.compare.variants.save, variant->menuAction()},
             {c.compare.reference, c.compare.withReference},
             {c.fit.showVerdict, c.fit.fitAmbient, c.fit.solveLights}});
    addMenu(MenuText::tr("&Inspect"),
            {{c.inspect.probe}, c.inspect.viewModes, {c.inspect.histogram, c.inspect.autoExposure}});

    QList<QAction*> panels;
    for (const PanelDock* dock : allDocks(c))
        panels << dock->toggle;
    addMenu(MenuText::tr("&Window"), {panels, {c.window.resetLayout}});
    addMenu(MenuText::tr("&Help"), {{c.window.showShortcuts, c.window.about}});
}

void fillPanelMenus(const Controllers& c)
{
    const QList<QAction*> editing{c.edit.duplicate, c.edit.remove};
    const QList<QAction*> onLights = QList{c.edit.switchLights, c.mixer.solo, c.view.frameSelection} +
                                     groupingActions(c.mixer) + QList{c.edit.copy, c.edit.paste};
    c.mixer.panel->setLightActions(onLights + editing);
    c.outliner.lightsPanel->setActions(QList{c.outliner.rename} + onLights, c.add.lights, editing);
    c.outliner.objectsPanel->setActions({c.outliner.rename, c.view.frameSelection, c.parts.toggleVisible,
                                         c.parts.toggleShadows, c.parts.showAll, c.add.rig},
                                        c.add.shapes + QList{c.file.importModel}, editing);
}

void fillToolBar(QToolBar& bar, const Controllers& c)
{
    const ActionGroups groups{{c.file.open, c.file.save, c.exports.image},
                              {c.edit.undo, c.edit.redo},
                              c.tools.transformModes + QList{c.tools.snap},
                              c.tools.placementModes + QList{c.tools.lookThroughLight},
                              {c.view.frameSelection, c.view.stepInside, c.view.overlays, c.mixer.dock->toggle},
                              {c.inspect.probe, c.inspect.histogram, c.inspect.autoExposure},
                              layoutActions(c.compare) + QList{c.compare.flip}};
    for (const QList<QAction*>& group : groups) {
        bar.addActions(group);
        bar.addSeparator();
    }
}

} // namespace chiaro
