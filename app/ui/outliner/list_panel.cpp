#include "app/ui/outliner/list_panel.h"

#include "app/ui/theme/theme.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

namespace chiaro {

ListPanel::ListPanel(QAbstractItemView* view, QWidget* filter)
    : m_layout(new QVBoxLayout(this)), m_menu(new QMenu(this))
{
    m_layout->setContentsMargins({});
    m_layout->setSpacing(0);
    m_layout->addWidget(view);
    if (filter) {
        auto* top = new QVBoxLayout;
        top->setContentsMargins(6, 5, 6, 3);
        top->addWidget(filter);
        m_layout->insertLayout(0, top);
    }
    view->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(view, &QWidget::customContextMenuRequested, this,
            [this, view](QPoint position) { m_menu->popup(view->viewport()->mapToGlobal(position)); });
}

void ListPanel::setActions(const QList<QAction*>& context, const QList<QAction*>& adding,
                           const QList<QAction*>& editing)
{
    m_menu->addActions(context);
    m_menu->addSeparator();
    m_menu->addActions(editing);
    m_menu->addSeparator();
    m_menu->addMenu(tr("&Add"))->addActions(adding);
    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(12, 3, 6, 4);
    buttons->setSpacing(1);
    for (QAction* action : adding + editing) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setIconSize({18, 18});
        button->setProperty("role", "add");
        button->setPopupMode(action->menu() ? QToolButton::InstantPopup : QToolButton::DelayedPopup);
        buttons->addWidget(button);
    }
    buttons->insertStretch(int(adding.size()));
    buttons->insertWidget(0, theme::label(tr("Add"), "caption"));
    buttons->insertSpacing(1, 3);
    m_layout->addLayout(buttons);
}

void paintEmptyHint(const QAbstractItemView& view, const QString& hint)
{
    QPainter painter(view.viewport());
    painter.setPen(theme::dim);
    painter.drawText(view.viewport()->rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap, hint);
}

} // namespace chiaro
