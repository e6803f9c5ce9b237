#include "app/ui/inspect/inspect_controller.h"

#include "app/ui/inspect/exposure_meter.h"
#include "app/ui/inspect/probe_panel.h"
#include "app/ui/inspect/probe_tool.h"
#include "app/ui/shell/panel_dock.h"
#include "model/base/color_measures.h"
#include "model/base/error.h"
#include "model/document/document.h"
#include "model/document/scene_edits.h"
#include "model/lights/exposure.h"
#include "viewport/widget/viewport.h"

#include <QActionGroup>

namespace chiaro {
namespace {

QString viewModeTip(ViewMode view)
{
    switch (view) {
    case ViewMode::Shaded:
        return InspectController::tr("The whole picture.");
    case ViewMode::Clay:
        return InspectController::tr("Every surface as grey clay, to judge the light by itself.");
    case ViewMode::Ambient:
        return InspectController::tr("What the ambient model adds.");
    case ViewMode::Diffuse:
        return InspectController::tr("Direct light on matte colour, with its shadows.");
    case ViewMode::Specular:
        return InspectController::tr("The highlights.");
    case ViewMode::Shadow:
        return InspectController::tr("Where shadows fall.");
    case ViewMode::Normals:
        return InspectController::tr("Which way each surface faces, as a colour.");
    case ViewMode::FalseColor:
        return InspectController::tr("A colour for each stop of brightness.");
    }
    return {};
}

void exposeForView(Document& document, Viewport& viewport)
{
    // This meters the strongest channel: under warm light, red clips a stop before luminance reaches white.
    std::vector<float> levels;
    for (const glm::vec3& color : viewport.meteredColors())
        levels.push_back(maxComponent(color));
    const std::optional<float> stops = exposureForLevels(std::move(levels), 0.1f);
    if (!stops)
        throw Error(InspectController::tr("Nothing in view is lit, so there is nothing to expose for."));
    document.edit(InspectController::tr("Auto Exposure"), [&](Scene& scene) {
        // In the reference the background is a light, which must stay as it is.
        if (scene.look.renderer == RendererKind::Reference)
            scene.look.exposure = *stops;
        else
            adaptExposure(scene.look, *stops);
    });
}

} // namespace

InspectController::InspectController(WindowShell& shell, Document& document, Viewport& viewport)
{
    makeProbe(shell, document, viewport);
    makeViewModes(shell, document);
    exposureMeter = new ExposureMeter(document, viewport);
    histogram = shell.makeToggle({"inspect.histogram", tr("&Histogram"), Qt::Key_I,
                                  tr("How much of the picture lies at each brightness."), "histogram"},
                                 [this](bool on) { exposureMeter->setHistogramShown(on); });
    autoExposure = shell.makeAction({"inspect.autoExposure", tr("Auto &Exposure"), tr("Shift+I"),
                                     tr("Expose so that the brightest surfaces in view reach white."), "exposure"},
                                    [&] { exposeForView(document, viewport); });
    onLookChange(document, this, [this, &look = document.scene().look] {
        viewModes.at(int(look.view))->setChecked(true);
        autoExposure->setEnabled(look.view != ViewMode::Normals && look.view != ViewMode::Shadow);
    });
}

void InspectController::makeProbe(WindowShell& shell, Document& document, Viewport& viewport)
{
    auto* tool = new ProbeTool(viewport);
    probe = shell.makeToggle({"inspect.probe", tr("&Probe"), Qt::Key_P,
                              tr("Point at a pixel to see what each light gives it. Click to pin."), "probe"},
                             [&](bool) { viewport.setFocus(); });
    auto* panel = new ProbePanel(document, viewport.rays(), *tool, probe);
    probeDock = shell.makeDock(
        {"probe", tr("Probe"), tr("Shift+F6"), tr("Show or hide each light's share of the probed pixel.")}, panel);

    connect(probeDock, &QDockWidget::visibilityChanged, panel, &ProbePanel::setInView);
    connect(tool, &ProbeTool::dismissed, this, [this] { probe->setChecked(false); });
    connect(probe, &QAction::toggled, this, [this, tool](bool on) {
        tool->setPointing(on);
        if (on)
            probeDock->showInFront();
        else if (!tool->isPinned())
            emit probeFinished();
    });
}

void InspectController::makeViewModes(WindowShell& shell, Document& document)
{
    const Property<Look>& property = *findProperty<Look>(u"view");
    auto* group = new QActionGroup(this);
    for (const Choice& choice : property.choices) {
        const auto view = ViewMode(viewModes.size());
        const QKeySequence keys = Qt::ALT | Qt::Key(Qt::Key_1 + int(view));
        const auto show = [&document, &property, view](bool) {
            document.edit(editText(property), [view](Scene& scene) { scene.look.view = view; });
        };
        viewModes << group->addAction(
            shell.makeToggle({"inspect." + choice.key, choice.label, keys, viewModeTip(view)}, show));
    }
}

} // namespace chiaro
