#pragma once

#include "model/scene/parts.h"

#include <QStyledItemDelegate>

namespace chiaro {

/// Draws a row of an ObjectTreeModel: a fold arrow, an icon, the name, then switches for shadows and visibility.
class ObjectRowDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    using QStyledItemDelegate::QStyledItemDelegate;

    static QRect arrowArea(const QRect& row);
    static QRect switchArea(const QRect& row, PartSwitch which);
    /// Returns null if no switch is at `point`.
    static PartSwitch switchAt(const QRect& row, QPoint point);

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;
    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override;
};

} // namespace chiaro
