#include "app/ui/docks.h"

#include "app/ui/controllers.h"
#include "app/ui/shell/panel_dock.h"

#include <QMainWindow>
#include <QScreen>

namespace chiaro {

std::vector<PanelDock*> allDocks(const Controllers& c)
{
    return {c.mixer.dock,           c.outliner.lightsDock, c.inspect.probeDock,
            c.outliner.objectsDock, c.cameras.dock,        c.properties.inspectorDock,
            c.properties.lookDock,  c.compare.dock,        c.assets.problemsDock};
}

void arrangeDocks(QMainWindow& window, const Controllers& c)
{
    const auto addTabs = [&window](Qt::DockWidgetArea area, const QList<PanelDock*>& tabs) {
        for (int tab = 0; tab < tabs.size(); ++tab) {
            tabs[tab]->setFloating(false);
            window.addDockWidget(area, tabs[tab]);
            tabs[tab]->show();
            if (tab > 0)
                window.tabifyDockWidget(tabs[tab - 1], tabs[tab]);
        }
        tabs.front()->raise();
    };
    PanelDock* lights = c.outliner.lightsDock;
    PanelDock* objects = c.outliner.objectsDock;
    PanelDock* inspector = c.properties.inspectorDock;
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    addTabs(Qt::LeftDockWidgetArea, {lights, c.inspect.probeDock});
    addTabs(Qt::LeftDockWidgetArea, {objects, c.cameras.dock});
    addTabs(Qt::RightDockWidgetArea, {inspector, c.properties.lookDock, c.compare.dock, c.assets.problemsDock});
    addTabs(Qt::BottomDockWidgetArea, {c.mixer.dock});
    c.assets.problemsDock->hide();

    window.resizeDocks({lights, inspector}, {232, 320}, Qt::Horizontal);
    window.resizeDocks({lights, objects}, {window.height() * 3 / 5, window.height() * 2 / 5}, Qt::Vertical);
    window.resizeDocks({c.mixer.dock}, {window.height() * 7 / 25}, Qt::Vertical);
    // On a laptop's screen the picture needs the mixer's room.
    c.mixer.dock->setVisible(window.screen()->availableSize().height() >= 900);
}

} // namespace chiaro
