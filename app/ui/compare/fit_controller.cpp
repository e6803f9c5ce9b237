#include "app/ui/compare/fit_controller.h"

#include "app/ui/compare/solve_dialog.h"
#include "app/ui/compare/verdict_dialog.h"
#include "app/ui/shell/background_work.h"
#include "model/document/document.h"
#include "model/fit/verdict.h"
#include "model/scene/comparison.h"
#include "viewport/layout/view_state.h"
#include "viewport/tools/scene_rays.h"
#include "viewport/widget/viewport.h"

#include <QStatusBar>

namespace chiaro {

FitController::FitController(WindowShell& shell, Document& document, Viewport& viewport)
    : m_shell(shell), m_document(document), m_viewport(viewport)
{
    showVerdict =
        shell.makeAction({"compare.verdict", tr("V&erdict…"), Qt::Key_F9,
                          tr("Rank the ambient models by how near each comes to the reference in this view.")},
                         [&] {
                             const Verdict verdict = judgeView();
                             VerdictDialog dialog(shell.window(), verdict, document.scene().look);
                             if (dialog.exec() == QDialog::Accepted)
                                 apply(verdict.ranking.at(dialog.chosenFit()));
                         });
    fitAmbient = shell.makeAction({"compare.fitAmbient", tr("&Fit Ambient to Reference"), tr("Shift+F9"),
                                   tr("Take the ambient model, floor and colours that come nearest to the reference.")},
                                  [this] { apply(judgeView().ranking.front()); });
    solveLights = shell.makeAction({"compare.solve", tr("S&olve Lights…"), tr("Ctrl+F9"),
                                    tr("Pin colours or load a paint-over, and find the intensities that match.")},
                                   [&] { SolveDialog(shell, document, viewport).exec(); });
}

Verdict FitController::judgeView() const
{
    const Projector view = ViewState{m_viewport.camera(), m_viewport.presentation(), m_viewport.size()}.projector();
    const Scene scene = m_document.scene();
    Verdict verdict;
    runInBackground(m_shell.window(), tr("Tracing the reference…"), [&](const Progress& progress) {
        verdict = judgeAmbientModels(scene, RayScene(scene.objects), view.camera(), view.aspect(), progress);
    });
    return verdict;
}

void FitController::apply(const AmbientFit& fit)
{
    m_document.edit(tr("Fit Ambient to Reference"), [&](Scene& scene) {
        applyFit(scene, fit);
        // If one side is being compared with the reference, it should show the fit.
        auto& [a, b, unknown] = scene.comparison;
        if (isPathTraced(lookOf(scene, a)) == isPathTraced(lookOf(scene, b)))
            return;
        for (ComparisonSide* side : {&a, &b}) {
            side->ambient = fit.model;
            side->ambientFloor.reset();
        }
    });
    m_shell.statusBar()->showMessage(tr("%1 ambient is fitted: its mean ΔE from the reference went from %L2 to %L3.")
                                         .arg(ambientLabel(fit.model))
                                         .arg(fit.meanDeltaEAsSet, 0, 'f', 2)
                                         .arg(fit.meanDeltaE, 0, 'f', 2),
                                     2 * WindowShell::statusMilliseconds);
}

} // namespace chiaro
