#include "app/ui/compare/compare_controller.h"

#include "app/ui/compare/compare_panel.h"
#include "app/ui/compare/difference_view.h"
#include "app/ui/compare/magnifier.h"
#include "app/ui/form/property_form.h"
#include "app/ui/shell/observers.h"
#include "app/ui/shell/panel_dock.h"
#include "viewport/widget/viewport.h"

#include <QActionGroup>

namespace chiaro {

CompareController::CompareController(WindowShell& shell, Document& document, Viewport& viewport)
    : variants(shell, document, viewport), m_viewport(viewport)
{
    auto* differenceView = new DifferenceView(viewport);
    auto* loupes = new Magnifier(viewport);
    makeLayoutActions(shell);
    flip = shell.makeAction({"view.flip", tr("F&lip Between A and B"), Qt::Key_X,
                             tr("Show all of A, then all of B, in the same place."), "flip"},
                            [&] { viewport.flipSides(); });
    swapSides = shell.makeAction(
        {"compare.swap", tr("Sw&ap A and B"), tr("Shift+X"), tr("Exchange all that the two sides have chosen."),
         "swap"},
        [&] {
            document.edit(tr("Swap A and B"), [](Scene& scene) { std::swap(scene.comparison.a, scene.comparison.b); });
        });
    magnifier =
        shell.makeToggle({"compare.magnifier", tr("&Magnifier"), Qt::Key_Z,
                          tr("Enlarge the pixels under the pointer on each side, with their values."), "magnifier"},
                         [loupes](bool on) { loupes->setActive(on); });
    reference = shell.makeToggle({"compare.reference", tr("&Reference Renderer"), Qt::Key_F12,
                                  tr("Trace real bounced light in place of ambient."), "reference"},
                                 [&](bool on) {
                                     document.edit(tr("Change Renderer"), [on](Scene& scene) {
                                         scene.look.renderer = on ? RendererKind::Reference : RendererKind::Realtime;
                                     });
                                 });
    withReference = shell.makeAction(
        {"compare.withReference", tr("&Compare with Reference"), tr("Shift+F12"),
         tr("The look in real time on side A, and path traced on side B.")},
        [&] {
            document.edit(tr("Compare with Reference"), [](Scene& scene) {
                scene.comparison.a = {.ambient = scene.look.ambient, .renderer = RendererKind::Realtime};
                scene.comparison.b = {.ambient = scene.look.ambient, .renderer = RendererKind::Reference};
            });
            showBothSides();
        });
    auto* panel = new ComparePanel(document, viewport, *differenceView, swapSides, variants.widget);
    dock = shell.makeDock({"compare", tr("Compare"), tr("Ctrl+F8"),
                           tr("Show or hide each side's choices, the difference and the variants.")},
                          inScrollArea(panel));

    connect(dock, &QDockWidget::visibilityChanged, panel, &ComparePanel::setInView);
    connect(&variants, &VariantController::listNeeded, dock, &PanelDock::showInFront);
    connect(&variants, &VariantController::putOnSide, this, &CompareController::showBothSides);
    onLookChange(document, this,
                 [&] { reference->setChecked(document.scene().look.renderer == RendererKind::Reference); });
}

void CompareController::makeLayoutActions(WindowShell& shell)
{
    auto* group = new QActionGroup(this);
    const auto make = [&](ViewLayout layout, const ActionSpec& spec) {
        QAction* action = group->addAction(shell.makeToggle(spec, [this, layout](bool) { showLayout(layout); }));
        onLayoutChange(m_viewport, this, [this, action, layout] {
            if (m_viewport.presentation().layout == layout)
                action->setChecked(true);
        });
        return action;
    };
    singleView = make(ViewLayout::Single, {"view.single", tr("&Single View"), Qt::Key_1,
                                           tr("One picture, with the look as it is."), "single"});
    sideBySide = make(ViewLayout::SideBySide, {"view.sideBySide", tr("Side &by Side"), Qt::Key_2,
                                               tr("A beside B, through one camera."), "side-by-side"});
    wipe = make(ViewLayout::Wipe, {"view.wipe", tr("&Wipe"), Qt::Key_3,
                                   tr("A and B in one picture, split by a line that you can drag."), "wipe"});
    difference = make(ViewLayout::Difference, {"view.difference", tr("&Difference"), Qt::Key_4,
                                               tr("A heat map of how different A and B look."), "difference"});
    grid =
        make(ViewLayout::Grid, {"view.grid", tr("&Grid of Ambient Models"), Qt::Key_5,
                                tr("Flat, improved and wrapped, with the reference that they imitate."), "quarters"});
}

void CompareController::showLayout(ViewLayout layout)
{
    Presentation presentation = m_viewport.presentation();
    presentation.layout = layout;
    if (presentation.wipe <= 0 || presentation.wipe >= 1)
        presentation.wipe = Presentation().wipe; // Flipping leaves the wipe's line at an edge, where it cannot be seen.
    m_viewport.setPresentation(presentation);
}

void CompareController::showBothSides()
{
    if (!comparesAWithB(m_viewport.presentation().layout))
        showLayout(ViewLayout::SideBySide);
}

} // namespace chiaro
