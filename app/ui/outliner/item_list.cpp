#include "app/ui/outliner/item_list.h"

#include "app/ui/outliner/list_panel.h"
#include "app/ui/theme/icons.h"
#include "app/ui/theme/row_marks.h"
#include "app/ui/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTextDocument>
#include <QToolTip>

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

    /// The tooltip gives the whole name, since the row may shorten it.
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
    /// The space bar works the switch. The list handles clicks, since it knows where the switch is drawn.
    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override
    {
        return event->type() == QEvent::KeyPress && QStyledItemDelegate::editorEvent(event, model, option, index);
    }

private:
    ItemList::Decorate m_decorate;
};

} // namespace

ItemList::ItemList(const QString& name, QString emptyHint, Decorate decorate) : m_emptyHint(std::move(emptyHint))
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

void ItemList::paintEvent(QPaintEvent* event)
{
    QListView::paintEvent(event);
    if (model()->rowCount() == 0)
        paintEmptyHint(*this, m_emptyHint);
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

} // namespace chiaro
