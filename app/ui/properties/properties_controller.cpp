#include "app/ui/properties/properties_controller.h"

#include "app/ui/form/property_form.h"
#include "app/ui/properties/inspector.h"
#include "app/ui/shell/observers.h"
#include "app/ui/shell/panel_dock.h"

namespace chiaro {

PropertiesController::PropertiesController(WindowShell& shell, Document& document, Viewport& viewport)
    : links(shell, document, viewport)
{
    inspectorDock = shell.makeDock(
        {"inspector", tr("Inspector"), Qt::Key_F8, tr("Show or hide the properties of what is selected.")},
        new Inspector(document, links));
    onSelectionChange(document, this, [this, &selection = document.selection()] {
        if ((selection.object() || selection.hasLights()) && !inspectorDock->isFloating())
            inspectorDock->raise();
    });

    auto* lookForm = new PropertyForm(document, bindTable<Look>(sceneMember(&Scene::look)));
    onLookChange(document, lookForm, [lookForm] { lookForm->refresh(); });
    lookDock = shell.makeDock(
        {"look", tr("Look"), tr("Shift+F8"), tr("Show or hide the ambient model, shading and exposure.")},
        inScrollArea(lookForm));
}

} // namespace chiaro
