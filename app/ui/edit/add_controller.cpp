#include "app/ui/edit/add_controller.h"

#include "app/ui/edit/array_dialog.h"
#include "app/ui/lights/light_file_choices.h"
#include "app/ui/lights/light_file_edits.h"
#include "app/ui/shell/observers.h"
#include "app/ui/theme/icons.h"
#include "model/base/error.h"
#include "model/document/scene_edits.h"
#include "model/rays/ray_scene.h"
#include "model/scene/parts.h"
#include "viewport/tools/selecting.h"
#include "viewport/widget/viewport.h"

#include <QMenu>

namespace chiaro {
namespace {

struct AddCommand {
    QString text;
    QKeySequence keys;
    QString tip;
};

AddCommand addCommandFor(LightType type)
{
    switch (type) {
    case LightType::Directional:
        return {AddController::tr("&Directional Light"), AddController::tr("Ctrl+1"),
                AddController::tr("Add a distant light, like the sun.")};
    case LightType::Point:
        return {AddController::tr("&Point Light"), AddController::tr("Ctrl+2"),
                AddController::tr("Add a light that shines every way, like a bulb.")};
    case LightType::Spot:
        return {AddController::tr("&Spot Light"), AddController::tr("Ctrl+3"),
                AddController::tr("Add a cone of light.")};
    case LightType::Area:
        return {AddController::tr("&Area Light"), AddController::tr("Ctrl+8"),
                AddController::tr("Add a glowing surface with soft shadows, like a softbox.")};
    case LightType::Environment:
        return {AddController::tr("&Environment"), {}, AddController::tr("Add light from all around.")};
    }
    return {};
}

AddCommand addCommandFor(Shape shape)
{
    switch (shape) {
    case Shape::Plane:
        return {AddController::tr("P&lane"), AddController::tr("Ctrl+5"), AddController::tr("Add a flat square.")};
    case Shape::Cube:
        return {AddController::tr("&Cube"), AddController::tr("Ctrl+6"), AddController::tr("Add a cube.")};
    case Shape::Sphere:
        return {AddController::tr("Sp&here"), AddController::tr("Ctrl+7"), AddController::tr("Add a sphere.")};
    }
    return {};
}

} // namespace

AddController::AddController(WindowShell& shell, Document& document, Viewport& viewport)
    : m_document(document), m_viewport(viewport)
{
    for (const LightType type : lightTypes()) {
        const Choice& choice = findProperty<Light>(u"type")->choices.at(std::size_t(type));
        const auto [text, keys, tip] = addCommandFor(type);
        const ActionSpec spec{"add." + choice.key, text, keys, tip, iconName(type)};
        if (traitsOf(type).surrounds)
            lights << makeEnvironmentMenu(shell, spec);
        else
            lights << shell.makeAction(spec, [this, type, name = choice.label] { addLight(type, name); });
    }
    for (const Choice& choice : findProperty<Object>(u"shape")->choices) {
        const auto shape = Shape(shapes.size());
        const auto [text, keys, tip] = addCommandFor(shape);
        shapes << shell.makeAction({"add." + choice.key, text, keys, tip, iconName(shape)},
                                   [this, shape, name = choice.label] { addShape(shape, name); });
    }
    bulb = shell.makeAction(
        {"add.bulb", tr("&Bulb in a Shade"), Qt::Key_B,
         tr("Put a point light in the middle of the part under the pointer, and let it shine through."),
         iconName(LightType::Point)},
        [this] { addBulb(); });
    rig = shell.makeAction({"add.rig", tr("&Three-Point Rig"), tr("Ctrl+4"),
                            tr("Light the selected object or parts with a key, a fill and a rim light."), "rig"},
                           [this] { addRig(); });
    array = shell.makeAction({"add.array", tr("Duplicate Along a Line or &Grid…"), tr("Ctrl+Shift+D"),
                              tr("Repeat the selected lights or object at even steps."), "array"},
                             [&] { openArrayDialog(shell.window()); });

    onSelectionChange(document, this, [this, &selection = document.selection()] {
        rig->setEnabled(selection.object().has_value());
        array->setEnabled(selection.object() || selection.hasLights());
    });
}

QAction* AddController::makeEnvironmentMenu(WindowShell& shell, const ActionSpec& spec)
{
    const auto add = [this, window = shell.window()](const QString& path) {
        const Asset image = fetchLightFile(window, m_document.scene(), AssetKind::Environment, path);
        addEnvironment(m_document, m_viewport, image);
    };
    auto* menu = new QMenu(spec.text, shell.window());
    menu->setIcon(themedIcon(spec.icon));
    menu->setToolTipsVisible(true);
    menu->addActions(
        {shell.makeAction({"add.studio", tr("&Studio"), tr("Ctrl+9"),
                           tr("Add the environment of a photographer's studio, for metal and glass to reflect.")},
                          [add] { add(studioPath); }),
         shell.makeAction({"add.sky", tr("&Daylight Sky"), tr("Ctrl+0"),
                           tr("Add an environment that follows the selected directional light, or the first one.")},
                          [add] { add(skyPath); }),
         shell.makeAction({"add.environmentFile", tr("From &File…"), tr("Ctrl+Alt+9"),
                           tr("Add an environment from an HDR or EXR panorama.")},
                          [add, &shell] { add(askForLightFile(shell.window(), AssetKind::Environment)); }),
         shell.makeAction({"add.evenEnvironment", tr("&Even"), tr("Ctrl+Alt+0"),
                           tr("Add an environment that is equally bright in all directions.")},
                          [add] { add({}); })});
    menu->menuAction()->setObjectName(spec.id);
    menu->menuAction()->setStatusTip(spec.tip);
    return menu->menuAction();
}

void AddController::addLight(LightType type, const QString& name)
{
    const Light light = m_viewport.placedLight(type);
    int row = 0;
    m_document.edit(tr("Add %1 Light").arg(name), [&](Scene& scene) { row = appendNamed(scene.lights, light, name); });
    m_document.selection().selectLights({row});
}

void AddController::addShape(Shape shape, const QString& name)
{
    const Object object = m_viewport.placedObject(shape);
    int row = 0;
    m_document.edit(tr("Add %1").arg(name), [&](Scene& scene) { row = appendNamed(scene.objects, object, name); });
    m_document.selection().selectObject(row);
}

void AddController::addRig()
{
    const std::vector<Light> rig = m_viewport.placedRig();
    std::vector<int> rows;
    m_document.edit(tr("Add Three-Point Rig"), [&](Scene& scene) {
        for (const Light& light : rig)
            rows.push_back(appendNamed(scene.lights, light, light.name));
    });
    m_document.selection().selectLights(rows);
}

/// The bulb goes into the part under the pointer, or else into what is selected.
void AddController::addBulb()
{
    const std::optional<Hit> hit = m_viewport.pointedSurface();
    const std::optional<int> object = hit ? hit->object : m_document.selection().object();
    const PartNames parts = hit ? partAt(m_document.scene(), *hit) : m_document.selection().parts();
    const Bounds shade = object ? worldBounds(m_document.scene().objects.at(*object), parts) : Bounds();
    if (!object || shade.isEmpty())
        throw Error(tr("Point at a lampshade, or select one, to put a bulb in it."));
    Light bulb = m_viewport.placedLight(LightType::Point);
    bulb.position = shade.center();
    int row = 0;
    m_document.edit(tr("Add Bulb"), [&](Scene& scene) {
        Object& lamp = scene.objects[*object];
        setSwitch(lamp, withLinings(modelOf(lamp), parts), &PartOverride::castsShadows, false);
        row = appendNamed(scene.lights, bulb, tr("Bulb"));
    });
    m_document.selection().selectLights({row});
}

/// The dialog opens in a corner of the picture, so that it does not cover the copies.
void AddController::openArrayDialog(QWidget* parent)
{
    auto* dialog = new ArrayDialog(m_document, m_viewport, parent);
    dialog->adjustSize();
    dialog->move(m_viewport.mapToGlobal(QPoint(12, m_viewport.height() - dialog->height() - 44)));
    dialog->show();
}

} // namespace chiaro
