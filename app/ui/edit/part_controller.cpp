#include "app/ui/edit/part_controller.h"

#include "model/document/document.h"
#include "model/document/part_edits.h"
#include "model/document/selection.h"
#include "model/rays/ray_scene.h"
#include "viewport/tools/selecting.h"
#include "viewport/widget/viewport.h"

namespace chiaro {
namespace {

/// Acts on the part under the pointer, or else on what is selected. Returns a sentence on what happened.
QString togglePointedPart(Document& document, const Viewport& viewport, PartSwitch which)
{
    if (const std::optional<Hit> hit = viewport.pointedSurface()) {
        const Model& model = modelOf(document.scene().objects[hit->object]);
        return toggleParts(document, hit->object, withLinings(model, partAt(document.scene(), *hit)), which);
    }
    if (const std::optional<int> row = document.selection().object())
        return toggleParts(document, *row, document.selection().parts(), which);
    return PartController::tr("Point at a surface, or select an object or a part.");
}

} // namespace

PartController::PartController(WindowShell& shell, Document& document, const Viewport& viewport)
{
    toggleVisible =
        shell.makeAction({"scene.hide", tr("&Hide or Show Part"), tr("Shift+H"),
                          tr("Hide the part under the pointer, or else hide or show what is selected."), "eye-off"},
                         [&] { shell.showStatus(togglePointedPart(document, viewport, &PartOverride::visible)); });
    toggleShadows = shell.makeAction(
        {"scene.shadows", tr("Switch Part's &Shadows"), tr("Shift+C"),
         tr("Let light through the part under the pointer or what is selected, or stop it again."), "shadow-off"},
        [&] { shell.showStatus(togglePointedPart(document, viewport, &PartOverride::castsShadows)); });
    showAll = shell.makeAction(
        {"scene.showAll", tr("Sho&w All Parts"), tr("Ctrl+Shift+H"), tr("Show every hidden object and part."), "eye"},
        [&] { showAllParts(document); });
    toggleVisible->setAutoRepeat(false);
    toggleShadows->setAutoRepeat(false);
}

} // namespace chiaro
