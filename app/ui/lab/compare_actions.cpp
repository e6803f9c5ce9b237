#include "app/ui/lab/compare_actions.h"

#include "app/ui/lab/difference_view.h"
#include "app/ui/lab/magnifier.h"
#include "app/ui/lab/solve_dialog.h"
#include "app/ui/lab/variant_list.h"
#include "app/ui/lab/verdict_dialog.h"
#include "app/ui/window/parts.h"
#include "app/ui/window/workspace.h"
#include "viewport/widget/viewport.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QDockWidget>
#include <QMainWindow>
#include <QMenuBar>

namespace chiaro {
namespace {

struct CompareActions {
    Q_DECLARE_TR_FUNCTIONS(CompareActions)
};

void showLayout(Workspace& workspace, ViewLayout layout)
{
    Presentation presentation = workspace.viewport.presentation();
    presentation.layout = layout;
    if (presentation.wipe <= 0 || presentation.wipe >= 1)
        presentation.wipe = Presentation().wipe; // Flipping leaves it at an end, out of sight.
    workspace.viewport.setPresentation(presentation);
    emit workspace.presentationChanged();
}

void addLayoutActions(Workspace& workspace, QMenu* menu)
{
    auto* group = new QActionGroup(&workspace);
    const auto addLayout = [&](ViewLayout layout, const ActionSpec& spec) {
        QAction* action = workspace.add(menu, spec, [&workspace, layout] { showLayout(workspace, layout); });
        action->setCheckable(true);
        action->setChecked(workspace.viewport.presentation().layout == layout);
        group->addAction(action);
        QObject::connect(&workspace, &Workspace::presentationChanged, action, [&workspace, action, layout] {
            if (workspace.viewport.presentation().layout == layout)
                action->setChecked(true);
        });
    };
    addLayout(ViewLayout::Single, {"view.single",
                                   CompareActions::tr("&Single View"),
                                   "single",
                                   {Qt::Key_1},
                                   CompareActions::tr("One picture, with the look as it is.")});
    addLayout(ViewLayout::SideBySide, {"view.sideBySide",
                                       CompareActions::tr("Side &by Side"),
                                       "side-by-side",
                                       {Qt::Key_2},
                                       CompareActions::tr("A beside B, through one camera.")});
    addLayout(ViewLayout::Wipe, {"view.wipe",
                                 CompareActions::tr("&Wipe"),
                                 "wipe",
                                 {Qt::Key_3},
                                 CompareActions::tr("A and B in one picture, split by a line that you can drag.")});
    addLayout(ViewLayout::Difference, {"view.difference",
                                       CompareActions::tr("&Difference"),
                                       "difference",
                                       {Qt::Key_4},
                                       CompareActions::tr("A heat map of how different A and B look.")});
    addLayout(ViewLayout::Grid,
              {"view.grid",
               CompareActions::tr("&Grid of Ambient Models"),
               "quarters",
               {Qt::Key_5},
               CompareActions::tr("Flat, improved and wrapped, with the reference that they imitate.")});
}

void addSideActions(Workspace& workspace, QMenu* menu)
{
    workspace.add(menu,
                  {"view.flip",
                   CompareActions::tr("F&lip Between A and B"),
                   "flip",
                   {Qt::Key_X},
                   CompareActions::tr("Show all of A, then all of B, in the same place.")},
                  [&workspace] { workspace.viewport.flipSides(); });
    workspace.add(menu,
                  {"compare.swap",
                   CompareActions::tr("Sw&ap A and B"),
                   "swap",
                   {CompareActions::tr("Shift+X")},
                   CompareActions::tr("Exchange all that the two sides have chosen.")},
                  [&workspace] {
                      workspace.document.edit(CompareActions::tr("Swap A and B"),
                                              [](Scene& scene) { std::swap(scene.comparison.a, scene.comparison.b); });
                  });
    auto* magnifier = new Magnifier(workspace.viewport);
    workspace
        .add(menu,
             {"compare.magnifier",
              CompareActions::tr("&Magnifier"),
              "magnifier",
              {Qt::Key_Z},
              CompareActions::tr("Enlarge the pixels under the pointer on each side, with their values.")},
             [&workspace, magnifier] { magnifier->setActive(workspace.action("compare.magnifier")->isChecked()); })
        ->setCheckable(true);
    workspace.add(menu,
                  {"compare.saveVariant",
                   CompareActions::tr("Save Lights as &Variant"),
                   "save-variant",
                   {CompareActions::tr("Ctrl+B")},
                   CompareActions::tr("Keep the state of all the lights in the document, to restore or compare with.")},
                  [&workspace] {
                      saveVariant(workspace);
                      showComparePanel(workspace);
                  });
    menu->addMenu(CompareActions::tr("Selected Varia&nt"))->setObjectName("variantMenu"); // The panel fills it.
}

void addReferenceActions(Workspace& workspace, QMenu* menu)
{
    Document& document = workspace.document;
    QAction* reference = workspace.add(menu,
                                       {"compare.reference",
                                        CompareActions::tr("&Reference Renderer"),
                                        "reference",
                                        {Qt::Key_F12},
                                        CompareActions::tr("Trace real bounced light in place of ambient.")},
                                       [&document] {
                                           document.edit(CompareActions::tr("Change Renderer"), [](Scene& scene) {
                                               RendererKind& renderer = scene.look.renderer;
                                               renderer = renderer == RendererKind::Reference ? RendererKind::Realtime
                                                                                              : RendererKind::Reference;
                                           });
                                       });
    reference->setCheckable(true);
    onLookChange(document, reference, [reference, &document] {
        reference->setChecked(document.scene().look.renderer == RendererKind::Reference);
    });
    workspace.add(menu,
                  {"compare.withReference",
                   CompareActions::tr("&Compare with Reference"),
                   {},
                   {CompareActions::tr("Shift+F12")},
                   CompareActions::tr("The look in real time on side A, and path traced on side B.")},
                  [&workspace] {
                      workspace.document.edit(CompareActions::tr("Compare with Reference"), [](Scene& scene) {
                          scene.comparison.a = {.ambient = scene.look.ambient, .renderer = RendererKind::Realtime};
                          scene.comparison.b = {.ambient = scene.look.ambient, .renderer = RendererKind::Reference};
                      });
                      showBothSides(workspace);
                  });
}

void addFitActions(Workspace& workspace, QMenu* menu)
{
    workspace.add(menu,
                  {"compare.verdict",
                   CompareActions::tr("V&erdict…"),
                   {},
                   {Qt::Key_F9},
                   CompareActions::tr("Rank the ambient models by how near each comes to the reference in this view.")},
                  [&workspace] { showVerdict(workspace); });
    workspace.add(menu,
                  {"compare.fitAmbient",
                   CompareActions::tr("&Fit Ambient to Reference"),
                   {},
                   {CompareActions::tr("Shift+F9")},
                   CompareActions::tr("Take the ambient model, floor and colours that come nearest to the reference.")},
                  [&workspace] { fitAmbientToReference(workspace); });
    workspace.add(menu,
                  {"compare.solve",
                   CompareActions::tr("S&olve Lights…"),
                   {},
                   {CompareActions::tr("Ctrl+F9")},
                   CompareActions::tr("Pin colours or load a paint-over, and find the intensities that match.")},
                  [&workspace] { SolveDialog(workspace).exec(); });
}

} // namespace

void showComparePanel(Workspace& workspace)
{
    auto* dock = workspace.window.findChild<QDockWidget*>("compareDock");
    dock->show();
    dock->raise();
}

void showBothSides(Workspace& workspace)
{
    if (!comparesAWithB(workspace.viewport.presentation().layout))
        showLayout(workspace, ViewLayout::SideBySide);
}

void addCompareActions(Workspace& workspace)
{
    auto* menu = new QMenu(CompareActions::tr("&Compare"), &workspace.window);
    workspace.window.menuBar()->insertMenu(workspace.windowMenu->menuAction(), menu);
    QObject::connect(&workspace.viewport, &Viewport::presentationChanged, &workspace, &Workspace::presentationChanged);
    new DifferenceView(workspace.viewport);
    for (const auto addActions : {addLayoutActions, addSideActions, addReferenceActions, addFitActions}) {
        addActions(workspace, menu);
        menu->addSeparator();
    }
}

} // namespace chiaro
