#include "app/ui/mixer/mixer_panel.h"

#include "app/ui/mixer/group_table.h"
#include "app/ui/mixer/light_table.h"
#include "app/ui/mixer/mixer_model.h"
#include "app/ui/theme/theme.h"
#include "model/document/document.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace chiaro {
namespace {

QToolButton* mixerButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setIconSize({18, 18});
    button->setToolButtonStyle(style);
    return button;
}

QWidget* barOverTable(QHBoxLayout* bar, QWidget* table)
{
    bar->setContentsMargins(6, 3, 6, 3);
    bar->addStrut(30);
    auto* side = new QWidget;
    auto* layout = new QVBoxLayout(side);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(table);
    return side;
}

} // namespace

MixerPanel::MixerPanel(Document& document, const Actions& actions)
    : m_groups(new GroupTable(document, actions.forGroup, actions.deleteGroup)), m_lights(new LightTable(document))
{
    addWidget(makeGroupSide(actions));
    addWidget(makeLightSide(document, actions));
    setChildrenCollapsible(false);
    setHandleWidth(3);
    setStretchFactor(1, 1);
    setSizes({fontMetrics().horizontalAdvance('0') * 47, 1});
    connect(m_groups, &MixTable::refused, this, &MixerPanel::refused);
    connect(m_lights, &MixTable::refused, this, &MixerPanel::refused);
}

void MixerPanel::setLightActions(const QList<QAction*>& actions)
{
    m_lights->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_lights->addActions(actions);
}

void MixerPanel::setInView(bool inView)
{
    m_lights->lights().setIdle(!inView);
}

QWidget* MixerPanel::makeGroupSide(const Actions& actions)
{
    auto* bar = new QHBoxLayout;
    bar->setSpacing(1);
    bar->addWidget(mixerButton(actions.newGroup, Qt::ToolButtonTextBesideIcon));
    bar->addStretch();
    for (QAction* action : m_groups->actions())
        bar->addWidget(mixerButton(action));
    return barOverTable(bar, m_groups);
}

QWidget* MixerPanel::makeLightSide(const Document& document, const Actions& actions)
{
    MixerModel& model = m_lights->lights();

    auto* filter = new QLineEdit;
    filter->setAccessibleName(tr("Filter"));
    filter->setPlaceholderText(tr("Filter by name, group or type"));
    filter->setClearButtonEnabled(true);
    filter->setMaximumWidth(260);
    connect(filter, &QLineEdit::textChanged, &model, &MixerModel::setFilter);
    connect(filter, &QLineEdit::returnPressed, m_lights, qOverload<>(&QWidget::setFocus));

    QLabel* count = theme::label({}, "caption");
    connect(&model, &QAbstractItemModel::modelReset, count, [count, &model, &document] {
        const auto all = std::ssize(document.scene().lights);
        count->setText(model.rowCount() == all ? QString() : tr("%L1 of %L2").arg(model.rowCount()).arg(all));
    });

    auto* columns = new QToolButton;
    columns->setText(tr("Columns"));
    columns->setToolTip(tr("Choose what the table shows"));
    columns->setMenu(m_lights->columnMenu());
    columns->setPopupMode(QToolButton::InstantPopup);

    auto* bar = new QHBoxLayout;
    bar->setSpacing(6);
    bar->addWidget(filter, 10);
    bar->addWidget(count);
    bar->addStretch(1);
    bar->addWidget(mixerButton(actions.endSolo, Qt::ToolButtonTextOnly));
    bar->addWidget(columns);
    return barOverTable(bar, m_lights);
}

} // namespace chiaro
