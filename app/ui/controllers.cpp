#include "app/ui/controllers.h"

#include "app/ui/shell/panel_dock.h"
#include "model/document/document.h"
#include "viewport/widget/viewport.h"

#include <QActionGroup>

namespace chiaro {

Controllers::Controllers(QMainWindow& mainWindow, WindowShell& shell, Document& document, Viewport& viewport,
                         FileWorkflow& files)
    : window(shell, mainWindow), file(shell, files), exports(shell, document, viewport, files),
      assets(shell, document, files), edit(shell, document), add(shell, document, viewport),
      parts(shell, document, viewport), outliner(shell, document), properties(shell, document, viewport),
      mixer(shell, document), tools(shell, document, viewport), view(shell, viewport),
      cameras(shell, document, viewport), compare(shell, document, viewport), fit(shell, document, viewport),
      inspect(shell, document, viewport)
{
    // The probe and the link tool take the viewport's clicks, so choosing another tool must switch them off.
    LinkTool& links = properties.links;
    QObject::connect(tools.modes, &QActionGroup::triggered, &inspect, [this, &links] {
        inspect.probe->setChecked(false);
        links.stop();
    });
    QObject::connect(inspect.probe, &QAction::toggled, &links, [&](bool probing) {
        if (probing)
            links.stop();
        viewport.setCrossHairs(probing || links.isPicking());
    });
    QObject::connect(&links, &LinkTool::pickingChanged, &inspect, [this, &viewport](bool picking) {
        if (picking)
            inspect.probe->setChecked(false);
        viewport.setCrossHairs(picking || inspect.probe->isChecked());
    });
    // The Probe panel shares its place with the Lights panel, and gives that place back.
    QObject::connect(&inspect, &InspectController::probeFinished, outliner.lightsDock, &QWidget::raise);
}

} // namespace chiaro
