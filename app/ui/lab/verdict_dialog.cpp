#include "app/ui/lab/verdict_dialog.h"

#include "app/ui/theme/theme.h"
#include "app/ui/window/background_work.h"
#include "app/ui/window/messages.h"
#include "app/ui/window/workspace.h"
#include "model/fit/verdict.h"
#include "model/scene/comparison.h"
#include "viewport/layout/view_state.h"
#include "viewport/tools/scene_rays.h"
#include "viewport/widget/viewport.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QMainWindow>
#include <QPushButton>
#include <QStatusBar>
#include <QTreeWidget>

namespace chiaro {
namespace {

struct VerdictText {
    Q_DECLARE_TR_FUNCTIONS(VerdictText)
};

QString twoDecimals(float value)
{
    return QLocale().toString(value, 'f', 2);
}

Verdict judgeView(Workspace& workspace)
{
    Viewport& viewport = workspace.viewport;
    const Projector view = ViewState{viewport.camera(), viewport.presentation(), viewport.size()}.projector();
    const Scene scene = workspace.document.scene();
    const std::shared_ptr<const RayScene> latest = viewport.rays().latest();
    Verdict verdict;
    runInBackground(&workspace.window, VerdictText::tr("Tracing the reference…"), [&](const Progress& progress) {
        verdict =
            judgeAmbientModels(scene, RayScene(scene.objects, latest.get()), view.camera(), view.aspect(), progress);
    });
    return verdict;
}

void applyToDocument(Workspace& workspace, const AmbientFit& fit)
{
    workspace.document.edit(VerdictText::tr("Fit Ambient to Reference"), [&](Scene& scene) {
        applyFit(scene, fit);
        // A side that stands against the reference is there to show the fit.
        auto& [a, b, unknown] = scene.comparison;
        if (isPathTraced(lookOf(scene, a)) == isPathTraced(lookOf(scene, b)))
            return;
        for (ComparisonSide* side : {&a, &b}) {
            side->ambient = fit.model;
            side->ambientFloor.reset();
        }
    });
    workspace.window.statusBar()->showMessage(
        VerdictText::tr("%1 ambient is fitted: its mean ΔE from the reference went from %2 to %3.")
            .arg(ambientLabel(fit.model), twoDecimals(fit.meanDeltaEAsSet), twoDecimals(fit.meanDeltaE)),
        2 * statusMessageMilliseconds);
}

QTreeWidget* makeRanking(const Verdict& verdict, const Look& look)
{
    auto* table = new QTreeWidget;
    table->setAccessibleName(VerdictText::tr("Ranking"));
    table->setObjectName("ranking");
    table->setRootIsDecorated(false);
    table->setHeaderLabels({VerdictText::tr("Model"), VerdictText::tr("Best fit"), VerdictText::tr("Its floor"),
                            VerdictText::tr("Fit at floor %1").arg(twoDecimals(look.ambientFloor)),
                            VerdictText::tr("As set now")});
    table->header()->setSectionResizeMode(QHeaderView::Stretch);
    for (const AmbientFit& fit : verdict.ranking)
        new QTreeWidgetItem(table, {ambientLabel(fit.model), twoDecimals(fit.meanDeltaE),
                                    fit.model == AmbientModel::Flat ? "–" : twoDecimals(fit.ambientFloor),
                                    twoDecimals(fit.meanDeltaEAtFloor), twoDecimals(fit.meanDeltaEAsSet)});
    (new QTreeWidgetItem(table, {VerdictText::tr("No ambient"), twoDecimals(verdict.meanDeltaEWithoutAmbient)}))
        ->setFlags(Qt::NoItemFlags);
    const int rowHeight = table->fontMetrics().height() + 12;
    for (int row = 0; row < table->topLevelItemCount(); ++row)
        table->topLevelItem(row)->setSizeHint(0, {0, rowHeight});
    table->setCurrentItem(table->topLevelItem(0));
    table->setFixedHeight(table->header()->sizeHint().height() + table->topLevelItemCount() * rowHeight + 8);
    return table;
}

} // namespace

void showVerdict(Workspace& workspace)
{
    const Verdict verdict = judgeView(workspace);
    QDialog dialog(&workspace.window);
    dialog.setObjectName("verdict");
    dialog.setWindowTitle(VerdictText::tr("Verdict"));
    QLabel* sentence = theme::label(verdictText(verdict), "heading");
    sentence->setProperty("first", true);
    QLabel* method = theme::label(
        VerdictText::tr("Each figure is the mean colour difference (CIEDE2000) from the path-traced picture, over the "
                        "surfaces in view: lower is better, and 1 is just visible. A fit gives each unlocked light its "
                        "best ambient colour."),
        "hint");
    method->setWordWrap(true);
    QTreeWidget* ranking = makeRanking(verdict, workspace.document.scene().look);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(VerdictText::tr("Apply the Selected Fit"), QDialogButtonBox::AcceptRole)->setDefault(true);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);

    auto* layout = new QVBoxLayout(&dialog);
    layout->setContentsMargins(18, 18, 18, 14);
    layout->setSpacing(12);
    for (QWidget* part : std::initializer_list<QWidget*>{sentence, ranking, method, buttons})
        layout->addWidget(part);
    dialog.setMinimumWidth(88 * dialog.fontMetrics().averageCharWidth());
    if (dialog.exec() == QDialog::Accepted)
        applyToDocument(workspace, verdict.ranking.at(ranking->indexOfTopLevelItem(ranking->currentItem())));
}

void fitAmbientToReference(Workspace& workspace)
{
    applyToDocument(workspace, judgeView(workspace).ranking.front());
}

} // namespace chiaro
