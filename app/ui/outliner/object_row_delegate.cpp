#include "app/ui/outliner/object_row_delegate.h"

#include "app/ui/theme/icons.h"
#include "app/ui/theme/theme.h"
#include "model/document/object_tree_model.h"

#include <QAbstractItemView>
#include <QHelpEvent>
#include <QPainter>
#include <QTextDocument>
#include <QToolTip>

namespace chiaro {
namespace {

constexpr int objectNameIndent = 44;
constexpr int partSwitchWidth = 23;

const ObjectTreeModel& treeModelOf(const QModelIndex& index)
{
    return *static_cast<const ObjectTreeModel*>(index.model());
}

void paintRowIcon(QPainter& painter, const QString& name, const QRect& area, QIcon::Mode mode, QIcon::State state)
{
    QRect square(0, 0, 16, 16);
    square.moveCenter(area.center());
    themedIcon(name).paint(&painter, square, Qt::AlignCenter, mode, state);
}

/// Most switches are on, so those are drawn faintly and the others stand out.
void paintPartSwitch(QPainter& painter, const QRect& area, const QString& icon, bool on)
{
    paintRowIcon(painter, on ? icon : icon + "-off", area, on ? QIcon::Disabled : QIcon::Normal, QIcon::On);
}

} // namespace

QRect ObjectRowDelegate::arrowArea(const QRect& row)
{
    return {row.left() + 4, row.top(), 18, row.height()};
}

QRect ObjectRowDelegate::switchArea(const QRect& row, PartSwitch which)
{
    const int fromRight = which == &PartOverride::visible ? 1 : 2;
    return {row.right() - 6 - fromRight * partSwitchWidth, row.top(), partSwitchWidth, row.height()};
}

PartSwitch ObjectRowDelegate::switchAt(const QRect& row, QPoint point)
{
    for (const PartSwitch which : {&PartOverride::visible, &PartOverride::castsShadows})
        if (switchArea(row, which).contains(point))
            return which;
    return nullptr;
}

QSize ObjectRowDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const
{
    return {0, option.fontMetrics.height() + 10};
}

void ObjectRowDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const ObjectTreeModel& model = treeModelOf(index);
    const Object& object = model.objectAt(index);
    const NamedPart* part = model.partAt(index);
    const PartOverride own = model.overrideAt(index);
    const bool shows = own.visible && object.whole.visible;
    const bool selected = option.state & QStyle::State_Selected;
    const QRect row = option.rect;

    painter->save();
    painter->fillRect(row, theme::panel);
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    painter->setBrush(selected                                 ? theme::selection
                      : option.state & QStyle::State_MouseOver ? theme::raised
                                                               : theme::panel);
    painter->drawRoundedRect(row.adjusted(4, 1, -4, 0), theme::cornerRadius, theme::cornerRadius);
    if (model.hasChildren(index))
        paintRowIcon(*painter, option.state & QStyle::State_Open ? "unfolded" : "folded", arrowArea(row), QIcon::Normal,
                     QIcon::Off);
    if (!part)
        paintRowIcon(*painter,
                     !object.source.isSet() ? iconName(object.shape)
                     : object.source.loaded ? "model"
                                            : "warning",
                     arrowArea(row).translated(18, 0), shows ? QIcon::Normal : QIcon::Disabled,
                     selected ? QIcon::On : QIcon::Off);
    const QRect shadowSwitch = switchArea(row, &PartOverride::castsShadows);
    paintPartSwitch(*painter, shadowSwitch, "shadow", own.castsShadows);
    paintPartSwitch(*painter, switchArea(row, &PartOverride::visible), "eye", own.visible);

    QRect room = row.adjusted(part ? 28 : objectNameIndent, 1, 0, 0);
    room.setRight(shadowSwitch.left() - 2);
    const auto write = [&](const QString& text, const QColor& color, Qt::TextElideMode elide) {
        const QString fitted = option.fontMetrics.elidedText(text, elide, std::max(room.width(), 0));
        painter->setPen(color);
        painter->drawText(room, Qt::AlignVCenter | Qt::TextSingleLine, fitted);
        room.setLeft(room.left() + option.fontMetrics.horizontalAdvance(fitted) + 6);
    };
    write(index.data().toString(), shows ? theme::text : theme::faint, Qt::ElideMiddle);
    // Exporters often number the parts, which leaves the material as the only clue.
    if (part && part->materials != QStringList(part->name))
        write(part->materials.join(", "), shows ? theme::dim : theme::faint, Qt::ElideRight);
    painter->restore();
}

void ObjectRowDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                             const QModelIndex& /*index*/) const
{
    editor->setGeometry(option.rect.adjusted(objectNameIndent - 5, 0, -4, 0));
}

bool ObjectRowDelegate::helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                                  const QModelIndex& index)
{
    if (!index.isValid())
        return false;
    const PartSwitch which = switchAt(option.rect, event->pos());
    QString tip = treeModelOf(index).objectAt(index).source.path;
    if (which)
        tip = which == &PartOverride::visible ? tr("Show or hide") : tr("Cast shadows, or let light through");
    else if (const NamedPart* part = treeModelOf(index).partAt(index))
        tip = tr("%1\nMaterial: %2\nTriangles: %3")
                  .arg(part->name, part->materials.join(", "), QLocale().toString(qlonglong(part->triangles)));
    QToolTip::showText(event->globalPos(), tip.isEmpty() ? tip : Qt::convertFromPlainText(tip), view);
    return true;
}

} // namespace chiaro
