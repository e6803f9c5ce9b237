#include "app/ui/panels/scene_lists.h"
#include "app/ui/window/parts.h"
#include "app/ui/window/workspace.h"
#include "model/document/scene_edits.h"
#include "model/document/selection.h"
#include "viewport/widget/viewport.h"

#include <QCoreApplication>
#include <QMenu>

namespace chiaro {
namespace {

struct CreateActions {
    Q_DECLARE_TR_FUNCTIONS(CreateActions)
};

void addLightAction(Workspace& workspace, LightType type, const QString& text, const QString& keys, const QString& tip)
{
    const Choice& choice = findProperty<Light>(u"type")->choices.at(std::size_t(type));
    workspace.add(workspace.addMenu, {"add." + choice.key, text, iconName(type), {keys}, tip}, [&, type] {
        const Light light = workspace.viewport.placedLight(type);
        int row = 0;
        workspace.document.edit(CreateActions::tr("Add %1 Light").arg(choice.label),
                                [&](Scene& scene) { row = appendNamed(scene.lights, light, choice.label); });
        workspace.document.selection().selectLights({row});
    });
}

void addShapeAction(Workspace& workspace, Shape shape, const QString& text, const QString& keys, const QString& tip)
{
    const Choice& choice = findProperty<Object>(u"shape")->choices.at(std::size_t(shape));
    workspace.add(workspace.addMenu, {"add." + choice.key, text, iconName(shape), {keys}, tip}, [&, shape] {
        const Object object = workspace.viewport.placedObject(shape);
        int row = 0;
        workspace.document.edit(CreateActions::tr("Add %1").arg(choice.label),
                                [&](Scene& scene) { row = appendNamed(scene.objects, object, choice.label); });
        workspace.document.selection().selectObject(row);
    });
}

} // namespace

void addCreateActions(Workspace& workspace)
{
    addLightAction(workspace, LightType::Directional, CreateActions::tr("&Directional Light"),
                   CreateActions::tr("Ctrl+1"), CreateActions::tr("Add a distant light, like the sun."));
    addLightAction(workspace, LightType::Point, CreateActions::tr("&Point Light"), CreateActions::tr("Ctrl+2"),
                   CreateActions::tr("Add a light that shines every way, like a bulb."));
    addLightAction(workspace, LightType::Spot, CreateActions::tr("&Spot Light"), CreateActions::tr("Ctrl+3"),
                   CreateActions::tr("Add a cone of light."));
    workspace.addMenu->addSeparator();
    addShapeAction(workspace, Shape::Plane, CreateActions::tr("P&lane"), CreateActions::tr("Ctrl+5"),
                   CreateActions::tr("Add a flat square."));
    addShapeAction(workspace, Shape::Cube, CreateActions::tr("&Cube"), CreateActions::tr("Ctrl+6"),
                   CreateActions::tr("Add a cube."));
    addShapeAction(workspace, Shape::Sphere, CreateActions::tr("Sp&here"), CreateActions::tr("Ctrl+7"),
                   CreateActions::tr("Add a sphere."));
}

} // namespace chiaro
