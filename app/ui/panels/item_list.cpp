#include "app/ui/panels/item_list.h"

#include "app/ui/panels/row_marks.h"
#include "app/ui/theme/icons.h"
#include "app/ui/theme/theme.h"

#include <QLabel>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTextDocument>
#include <QToolButton>
#include <QToolTip>
#include <QVBoxLayout>

namespace chiaro {
namespace {

constexpr int switchColumnWidth = 38;
constexpr int nameIndent = 34;

QRect switchColumn(const QRect& row)
{
    return row.adjusted(row.width() - switchColumnWidth, 0, 0, 0);
}

class ItemDelegate : public QStyledItemDelegate {
public:
    ItemDelegate(QObject* parent, ItemList::Decorate decorate)
        : QStyledItemDelegate(parent), m_decorate(std::move(decorate))
    {
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {0, option.fontMetrics.height() + 12};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QVariant check = index.data(Qt::CheckStateRole);
        const ItemList::Decoration decoration = m_decorate(index.row());
        const bool on = !decoration.dark;
        const bool selected = decoration.selected || option.state & QStyle::State_Selected;
        const bool focused = option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
        const QRect row = option.rect;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(focused && !selected ? QPen(theme::faint) : QPen(Qt::NoPen));
        painter->setBrush(selected                                 ? theme::selection
                          : option.state & QStyle::State_MouseOver ? theme::raised
                                                                   : theme::panel);
        painter->drawRoundedRect(row.adjusted(4, 1, -4, 0), theme::cornerRadius, theme::cornerRadius);
        themedIcon(decoration.icon)
            .paint(painter, QRect(row.left() + 10, row.center().y() - 8, 18, 18), Qt::AlignCenter,
                   on ? QIcon::Normal : QIcon::Disabled, selected ? QIcon::On : QIcon::Off);

        QRect nameArea = row.adjusted(nameIndent, 1, -8, 0);
        painter->setPen(Qt::NoPen);
        if (check.isValid()) {
            drawSwitch(*painter, {switchColumn(row).left() + 15.0, QRectF(row).center().y()},
                       check.toInt() == Qt::Checked);
            const QRectF swatch(switchColumn(row).left() - 16, QRectF(row).center().y() - 6, 12, 12);
            painter->setPen(theme::outline);
            painter->setBrush(decoration.swatch);
            painter->drawRoundedRect(swatch, 3, 3);
            if (decoration.solo)
                drawSoloMark(*painter, swatch.center() - QPointF(20, 0), true);
            nameArea.setRight(int(swatch.left()) - (decoration.solo ? 28 : 6));
        }
        painter->setPen(on ? theme::text : theme::dim);
        painter->drawText(nameArea, Qt::AlignVCenter | Qt::TextSingleLine,
                          option.fontMetrics.elidedText(index.data().toString(), Qt::ElideMiddle, nameArea.width()));
        painter->restore();
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override
    {
        editor->setGeometry(option.rect.adjusted(nameIndent - 5, 1, -4, 0));
    }

    /// A long name is shortened in its row.
    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override
    {
        if (!index.isValid())
            return false;
        QToolTip::showText(event->globalPos(), Qt::convertFromPlainText(index.data().toString(), Qt::WhiteSpaceNormal),
                           view->viewport(), option.rect);
        return true;
    }

protected:
    /// The space bar works the switch. Clicks are the list's, which knows where it is drawn.
    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override
    {
        return event->type() == QEvent::KeyPress && QStyledItemDelegate::editorEvent(event, model, option, index);
    }

private:
    ItemList::Decorate m_decorate;
};

} // namespace

ItemList::ItemList(const QString& name, QString emptyHint, Decorate decorate)
    : m_emptyHint(std::move(emptyHint)), m_menu(new QMenu(this))
{
    setAccessibleName(name);
    setItemDelegate(new ItemDelegate(this, std::move(decorate)));
    setUniformItemSizes(true);
    setSelectionBehavior(SelectRows);
    setEditTriggers(DoubleClicked);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportMargins(0, 4, 0, 0);
    viewport()->setAttribute(Qt::WA_Hover);
}

bool ItemList::isSwitchAt(QPoint position) const
{
    const QModelIndex index = indexAt(position);
    return index.data(Qt::CheckStateRole).isValid() && switchColumn(visualRect(index)).contains(position);
}

void ItemList::addContextActions(const QList<QAction*>& actions)
{
    m_menu->addActions(actions);
}

QWidget* ItemList::withButtons(const QList<QAction*>& adding, const QList<QAction*>& editing)
{
    return chiaro::withButtons(this, m_menu, adding, editing);
}

void ItemList::paintEvent(QPaintEvent* event)
{
    QListView::paintEvent(event);
    if (model()->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(theme::dim);
    painter.drawText(viewport()->rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap, m_emptyHint);
}

void ItemList::mousePressEvent(QMouseEvent* event)
{
    if (!pressSwitch(*event))
        QListView::mousePressEvent(event);
}

void ItemList::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (!pressSwitch(*event))
        QListView::mouseDoubleClickEvent(event);
}

void ItemList::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_switchPressed || event->buttons() == Qt::NoButton)
        QListView::mouseMoveEvent(event);
}

void ItemList::contextMenuEvent(QContextMenuEvent* event)
{
    m_menu->popup(event->globalPos());
}

void ItemList::dataChanged(const QModelIndex& first, const QModelIndex& last, const QList<int>& roles)
{
    // For anything but a single cell, Qt repaints every row.
    QListView::dataChanged(first, first.row() == last.row() ? first : last, roles);
}

/// Switching a light leaves the selection alone.
bool ItemList::pressSwitch(const QMouseEvent& event)
{
    const QModelIndex index = indexAt(event.pos());
    const QVariant check = index.data(Qt::CheckStateRole);
    m_switchPressed = event.button() == Qt::LeftButton && isSwitchAt(event.pos());
    if (m_switchPressed)
        model()->setData(index, check.toInt() == Qt::Checked ? Qt::Unchecked : Qt::Checked, Qt::CheckStateRole);
    return m_switchPressed;
}

QWidget* withButtons(QWidget* view, QMenu* menu, const QList<QAction*>& adding, const QList<QAction*>& editing)
{
    menu->addSeparator();
    menu->addActions(editing);
    menu->addSeparator();
    menu->addMenu(ItemList::tr("&Add"))->addActions(adding);
    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(12, 3, 6, 4);
    buttons->setSpacing(1);
    for (QAction* action : adding + editing) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setIconSize({18, 18});
        buttons->addWidget(button);
    }
    buttons->insertStretch(int(adding.size()));
    buttons->insertWidget(0, theme::label(ItemList::tr("Add"), "caption"));
    buttons->insertSpacing(1, 3);

    auto* panel = new QWidget;
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(view);
    layout->addLayout(buttons);
    return panel;
}

} // namespace chiaro
