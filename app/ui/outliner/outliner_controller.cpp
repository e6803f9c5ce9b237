#include "app/ui/outliner/outliner_controller.h"

#include "app/ui/form/display_color.h"
#include "app/ui/outliner/item_list.h"
#include "app/ui/outliner/light_row_selector.h"
#include "app/ui/outliner/list_panel.h"
#include "app/ui/outliner/object_tree.h"
#include "app/ui/shell/observers.h"
#include "app/ui/shell/panel_dock.h"
#include "app/ui/theme/icons.h"
#include "model/document/light_model.h"
#include "model/lights/light_mix.h"

#include <QLineEdit>

namespace chiaro {
namespace {

ItemList* makeLightList(Document& document)
{
    auto* list =
        new ItemList(OutlinerController::tr("Lights"),
                     OutlinerController::tr("No lights yet.\nAdd one with a button below."), [&document](int row) {
                         const Light& light = document.scene().lights.at(row);
                         return ItemList::Decoration{iconName(light.type), displayColor(document.mix().colorOf(light)),
                                                     document.selection().containsLight(row),
                                                     !document.mix().shines(light), light.solo};
                     });
    list->setObjectName("lightList");
    list->setModel(&document.lightModel());
    new LightRowSelector(*list, document.selection(), [list](QPoint position) {
        return list->isSwitchAt(position) ? LightRowSelector::Press::Nothing : LightRowSelector::Press::Picks;
    });
    // Groups and solo change the look of rows whose own lights stay as they were.
    QObject::connect(&document, &Document::changed, list,
                     [list, &document, wasSolo = true](const SceneChange& change) mutable {
                         const bool solo = document.mix().soloCount() > 0;
                         if (std::exchange(wasSolo, solo) || solo || change.groups.any())
                             list->viewport()->update();
                     });
    return list;
}

} // namespace

OutlinerController::OutlinerController(WindowShell& shell, Document& document)
{
    ItemList* lightList = makeLightList(document);
    auto* objectTree = new ObjectTree(document);
    lightsPanel = new ListPanel(lightList);
    objectsPanel = new ListPanel(objectTree, objectTree->filterField());
    lightsDock =
        shell.makeDock({"lights", tr("Lights"), Qt::Key_F6, tr("Show or hide the list of lights.")}, lightsPanel);
    objectsDock = shell.makeDock(
        {"objects", tr("Objects"), Qt::Key_F7, tr("Show or hide the tree of objects and their parts.")}, objectsPanel);

    const Selection& selection = document.selection();
    const auto renameSelected = [this, lightList, objectTree, &selection] {
        if (const std::optional<int> object = selection.object()) {
            objectsDock->showForTyping();
            objectTree->rename(*object);
        } else {
            lightsDock->showForTyping();
            const QModelIndex index = lightList->model()->index(selection.lights().at(0), 0);
            lightList->scrollTo(index);
            lightList->edit(index);
        }
    };
    rename = shell.makeAction(
        {"edit.rename", tr("Re&name"), Qt::Key_F2, tr("Give the selected light or object another name."), "rename"},
        renameSelected);
    onSelectionChange(document, this, [this, &selection] {
        rename->setEnabled(selection.object() || selection.lights().size() == 1);
        if (selection.object() && !objectsDock->isFloating())
            objectsDock->raise();
    });
}

} // namespace chiaro
