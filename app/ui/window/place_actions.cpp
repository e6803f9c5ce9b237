#include "app/ui/window/array_dialog.h"
#include "app/ui/window/parts.h"
#include "app/ui/window/workspace.h"
#include "model/base/error.h"
#include "model/document/scene_edits.h"
#include "model/document/selection.h"
#include "model/rays/ray_scene.h"
#include "model/scene/parts.h"
#include "viewport/tools/selecting.h"
#include "viewport/widget/viewport.h"

#include <QCoreApplication>
#include <QMainWindow>
#include <QMenu>

namespace chiaro {
namespace {

struct PlaceActions {
    Q_DECLARE_TR_FUNCTIONS(PlaceActions)
};

void addRig(Workspace& workspace)
{
    const std::vector<Light> rig = workspace.viewport.placedRig();
    std::vector<int> rows;
    workspace.document.edit(PlaceActions::tr("Add Three-Point Rig"), [&](Scene& scene) {
        for (const Light& light : rig)
            rows.push_back(appendNamed(scene.lights, light, light.name));
    });
    workspace.document.selection().selectLights(rows);
}

/// In the part under the pointer, else in what is selected.
void addBulb(Workspace& workspace)
{
    Document& document = workspace.document;
    const std::optional<Hit> hit = workspace.viewport.pointedSurface();
    const std::optional<int> object = hit ? hit->object : document.selection().object();
    const PartNames parts = hit ? partAt(document.scene(), *hit) : document.selection().parts();
    const Bounds shade = object ? worldBounds(document.scene().objects.at(*object), parts) : Bounds();
    if (!object || shade.isEmpty())
        throw Error(PlaceActions::tr("Point at a lampshade, or select one, to put a bulb in it."));
    Light bulb = workspace.viewport.placedLight(LightType::Point);
    bulb.position = shade.center();
    int row = 0;
    document.edit(PlaceActions::tr("Add Bulb"), [&](Scene& scene) {
        Object& lamp = scene.objects[*object];
        setSwitch(lamp, withLinings(modelOf(lamp), parts), &PartOverride::castsShadows, false);
        row = appendNamed(scene.lights, bulb, PlaceActions::tr("Bulb"));
    });
    document.selection().selectLights({row});
}

/// In a corner of the picture, so as not to cover the copies.
void openArrayDialog(Workspace& workspace)
{
    Viewport& viewport = workspace.viewport;
    auto* dialog = new ArrayDialog(workspace.document, viewport, &workspace.window);
    dialog->adjustSize();
    dialog->move(viewport.mapToGlobal(QPoint(12, viewport.height() - dialog->height() - 44)));
    dialog->show();
}

} // namespace

void addPlaceActions(Workspace& workspace)
{
    Viewport& viewport = workspace.viewport;
    workspace.addMenu->addSeparator();
    workspace.add(
        workspace.addMenu,
        {"add.bulb",
         PlaceActions::tr("&Bulb in a Shade"),
         "light-point",
         {Qt::Key_B},
         PlaceActions::tr("Put a point light in the middle of the part under the pointer, and let it shine through.")},
        [&workspace] { addBulb(workspace); });
    QAction* rig =
        workspace.add(workspace.addMenu,
                      {"add.rig",
                       PlaceActions::tr("&Three-Point Rig"),
                       "rig",
                       {PlaceActions::tr("Ctrl+4")},
                       PlaceActions::tr("Light the selected object or parts with a key, a fill and a rim light.")},
                      [&workspace] { addRig(workspace); });
    QAction* array = workspace.add(workspace.addMenu,
                                   {"add.array",
                                    PlaceActions::tr("Duplicate Along a Line or &Grid…"),
                                    "array",
                                    {PlaceActions::tr("Ctrl+Shift+D")},
                                    PlaceActions::tr("Repeat the selected lights or object at even steps.")},
                                   [&workspace] { openArrayDialog(workspace); });
    QAction* through = workspace.action("tool.lookThrough");

    const auto refresh = [=, &viewport, &selection = workspace.document.selection()] {
        const std::size_t lights = selection.lights().size();
        rig->setEnabled(selection.object().has_value());
        array->setEnabled(selection.object() || lights > 0);
        through->setEnabled(lights == 1);
        through->setChecked(viewport.isLookingThroughLight());
    };
    QObject::connect(&workspace.document.selection(), &Selection::changed, &workspace, refresh);
    QObject::connect(&viewport, &Viewport::toolChanged, &workspace, refresh);
    refresh();
}

} // namespace chiaro
