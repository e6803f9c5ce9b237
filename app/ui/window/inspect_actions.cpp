#include "app/ui/form/display_color.h"
#include "app/ui/inspect/exposure_meter.h"
#include "app/ui/inspect/probe_tool.h"
#include "app/ui/window/parts.h"
#include "app/ui/window/workspace.h"
#include "model/base/error.h"
#include "model/document/scene_edits.h"
#include "model/lights/exposure.h"
#include "viewport/widget/viewport.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QMainWindow>
#include <QMenuBar>

namespace chiaro {
namespace {

struct InspectActions {
    Q_DECLARE_TR_FUNCTIONS(InspectActions)
};

void addProbeAction(Workspace& workspace, QMenu* menu)
{
    auto* tool = new ProbeTool(workspace.viewport);
    QAction* probe =
        workspace.add(menu,
                      {"inspect.probe",
                       InspectActions::tr("&Probe"),
                       "probe",
                       {Qt::Key_P},
                       InspectActions::tr("Point at a pixel to see what each light gives it. Click to pin.")},
                      [&workspace] { workspace.viewport.setFocus(); });
    probe->setCheckable(true);
    QObject::connect(probe, &QAction::toggled, tool, &ProbeTool::setPointing);
    const auto stop = [probe] { probe->setChecked(false); };
    QObject::connect(tool, &ProbeTool::dismissed, probe, stop);
    // The other tools need their clicks back.
    QObject::connect(workspace.action("tool.move")->actionGroup(), &QActionGroup::triggered, probe, stop);
}

void addViewModeActions(Workspace& workspace, QMenu* menu)
{
    // In the order of ViewMode.
    const QStringList tips{InspectActions::tr("The whole picture."),
                           InspectActions::tr("Every surface as grey clay, to judge the light by itself."),
                           InspectActions::tr("What the ambient model adds."),
                           InspectActions::tr("Direct light on matte colour, with its shadows."),
                           InspectActions::tr("The highlights."),
                           InspectActions::tr("Where shadows fall."),
                           InspectActions::tr("Which way each surface faces, as a colour."),
                           InspectActions::tr("A colour for each stop of brightness.")};
    const Property<Look>& property = *findProperty<Look>(u"view");
    Document& document = workspace.document;
    auto* group = new QActionGroup(&workspace);
    for (int index = 0; index < std::ssize(property.choices); ++index) {
        const Choice& choice = property.choices[index];
        const auto view = ViewMode(index);
        QAction* action = workspace.add(
            menu,
            {"inspect." + choice.key, choice.label, {}, {Qt::ALT | Qt::Key(Qt::Key_1 + index)}, tips.value(index)},
            [&document, &property, view] {
                document.edit(editText(property), [view](Scene& scene) { scene.look.view = view; });
            });
        action->setCheckable(true);
        group->addAction(action);
    }
    onLookChange(document, group,
                 [group, &document] { group->actions().at(int(document.scene().look.view))->setChecked(true); });
}

void exposeForView(Workspace& workspace)
{
    // By the strongest channel: under warm light, red clips a stop before luminance reaches white.
    std::vector<float> levels;
    for (const glm::vec3& color : workspace.viewport.meteredColors())
        levels.push_back(maxComponent(color));
    const std::optional<float> stops = exposureForLevels(std::move(levels), 0.1f);
    if (!stops)
        throw Error(InspectActions::tr("Nothing in view is lit, so there is nothing to expose for."));
    workspace.document.edit(InspectActions::tr("Auto Exposure"), [&](Scene& scene) {
        // In the reference the background is a light, which must stay as it is.
        if (scene.look.renderer == RendererKind::Reference)
            scene.look.exposure = *stops;
        else
            adaptExposure(scene.look, *stops);
    });
}

void addExposureActions(Workspace& workspace, QMenu* menu)
{
    auto* meter = new ExposureMeter(workspace.document, workspace.viewport);
    workspace
        .add(menu,
             {"inspect.histogram",
              InspectActions::tr("&Histogram"),
              "histogram",
              {Qt::Key_I},
              InspectActions::tr("How much of the picture lies at each brightness.")},
             [&workspace, meter] { meter->setHistogramShown(workspace.action("inspect.histogram")->isChecked()); })
        ->setCheckable(true);
    QAction* expose = workspace.add(menu,
                                    {"inspect.autoExposure",
                                     InspectActions::tr("Auto &Exposure"),
                                     "exposure",
                                     {InspectActions::tr("Shift+I")},
                                     InspectActions::tr("Expose so that the brightest surfaces in view reach white.")},
                                    [&workspace] { exposeForView(workspace); });
    onLookChange(workspace.document, expose, [expose, &look = workspace.document.scene().look] {
        expose->setEnabled(look.view != ViewMode::Normals && look.view != ViewMode::Shadow);
    });
}

} // namespace

void addInspectActions(Workspace& workspace)
{
    auto* menu = new QMenu(InspectActions::tr("&Inspect"), &workspace.window);
    workspace.window.menuBar()->insertMenu(workspace.windowMenu->menuAction(), menu);
    addProbeAction(workspace, menu);
    menu->addSeparator();
    addViewModeActions(workspace, menu);
    menu->addSeparator();
    addExposureActions(workspace, menu);
}

} // namespace chiaro
