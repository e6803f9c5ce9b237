#include "app/ui/compare/verdict_dialog.h"

#include "app/ui/theme/theme.h"
#include "model/fit/verdict.h"
#include "model/scene/comparison.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace chiaro {
namespace {

QString twoDecimals(float value)
{
    return QLocale().toString(value, 'f', 2);
}

QTreeWidget* makeRanking(const Verdict& verdict, const Look& look)
{
    auto* table = new QTreeWidget;
    table->setAccessibleName(VerdictDialog::tr("Ranking"));
    table->setObjectName("ranking");
    table->setRootIsDecorated(false);
    table->setHeaderLabels({VerdictDialog::tr("Model"), VerdictDialog::tr("Best fit"), VerdictDialog::tr("Its floor"),
                            VerdictDialog::tr("Fit at floor %1").arg(twoDecimals(look.ambientFloor)),
                            VerdictDialog::tr("As set now")});
    table->header()->setSectionResizeMode(QHeaderView::Stretch);
    for (const AmbientFit& fit : verdict.ranking)
        new QTreeWidgetItem(table, {ambientLabel(fit.model), twoDecimals(fit.meanDeltaE),
                                    fit.model == AmbientModel::Flat ? "–" : twoDecimals(fit.ambientFloor),
                                    twoDecimals(fit.meanDeltaEAtFloor), twoDecimals(fit.meanDeltaEAsSet)});
    (new QTreeWidgetItem(table, {VerdictDialog::tr("No ambient"), twoDecimals(verdict.meanDeltaEWithoutAmbient)}))
        ->setFlags(Qt::NoItemFlags);
    const int rowHeight = table->fontMetrics().height() + 12;
    for (int row = 0; row < table->topLevelItemCount(); ++row)
        table->topLevelItem(row)->setSizeHint(0, {0, rowHeight});
    table->setCurrentItem(table->topLevelItem(0));
    table->setFixedHeight(table->header()->sizeHint().height() + table->topLevelItemCount() * rowHeight + 8);
    return table;
}

} // namespace

VerdictDialog::VerdictDialog(QWidget* parent, const Verdict& verdict, const Look& look)
    : QDialog(parent), m_ranking(makeRanking(verdict, look))
{
    setObjectName("verdict");
    setWindowTitle(tr("Verdict"));
    QLabel* sentence = theme::label(verdictText(verdict), "heading");
    sentence->setProperty("first", true);
    QLabel* method =
        theme::label(tr("Each figure is the mean colour difference (CIEDE2000) from the path-traced picture, over the "
                        "surfaces in view: lower is better, and 1 is just visible. A fit gives each unlocked light its "
                        "best ambient colour."),
                     "hint");
    method->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(tr("Apply the Selected Fit"), QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 18, 18, 14);
    layout->setSpacing(12);
    for (QWidget* part : std::initializer_list<QWidget*>{sentence, m_ranking, method, buttons})
        layout->addWidget(part);
    setMinimumWidth(88 * fontMetrics().averageCharWidth());
}

int VerdictDialog::chosenFit() const
{
    return m_ranking->indexOfTopLevelItem(m_ranking->currentItem());
}

} // namespace chiaro
