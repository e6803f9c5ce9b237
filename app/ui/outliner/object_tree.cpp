#include "app/ui/outliner/object_tree.h"

#include "app/ui/outliner/list_panel.h"
#include "app/ui/outliner/object_row_delegate.h"
#include "model/document/document.h"
#include "model/document/object_tree_model.h"
#include "model/document/part_edits.h"
#include "model/document/selection.h"

#include <QLineEdit>
#include <QMouseEvent>
#include <QScopedValueRollback>

namespace chiaro {

ObjectTree::ObjectTree(Document& document)
    : m_document(document), m_model(new ObjectTreeModel(document, this)), m_filter(new QLineEdit(this))
{
    setObjectName("objectTree");
    setAccessibleName(tr("Objects"));
    setItemDelegate(new ObjectRowDelegate(this));
    setModel(m_model);
    setHeaderHidden(true);
    setIndentation(0);
    setUniformRowHeights(true);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(DoubleClicked);
    setExpandsOnDoubleClick(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
    m_filter->setAccessibleName(tr("Filter objects"));
    m_filter->setPlaceholderText(tr("Filter by name or material"));
    m_filter->setClearButtonEnabled(true);

    // The tree follows after a delay, because the selection signals while the document and the model are still
    // changing.
    m_syncTimer.setSingleShot(true);
    connect(&m_syncTimer, &QTimer::timeout, this, &ObjectTree::showSelection);
    connect(&document.selection(), &Selection::changed, this, [this] {
        if (m_syncing)
            return;
        m_revealing = true;
        m_syncTimer.start();
    });
    connect(m_model, &QAbstractItemModel::modelReset, this, &ObjectTree::restoreFolds);
    connect(m_filter, &QLineEdit::textChanged, m_model, &ObjectTreeModel::setFilter);
    connect(&document, &Document::aboutToReset, m_filter, &QLineEdit::clear);
    connect(this, &QTreeView::expanded, this, [this](const QModelIndex& index) {
        if (m_filter->text().isEmpty())
            m_unfolded.insert(index.data().toString());
    });
    connect(this, &QTreeView::collapsed, this,
            [this](const QModelIndex& index) { m_unfolded.remove(index.data().toString()); });
}

void ObjectTree::rename(int objectRow)
{
    showSelection();
    const QModelIndex index = m_model->index(objectRow, 0);
    scrollTo(index);
    edit(index);
}

void ObjectTree::paintEvent(QPaintEvent* event)
{
    QTreeView::paintEvent(event);
    if (!indexAt({1, 1}).isValid())
        paintEmptyHint(*this, m_model->rowCount() == 0 ? tr("No objects yet.\nImport a model or add a shape.")
                                                       : tr("Nothing matches the filter."));
}

void ObjectTree::showEvent(QShowEvent* event)
{
    QTreeView::showEvent(event);
    m_syncTimer.start();
}

void ObjectTree::mousePressEvent(QMouseEvent* event)
{
    if (!pressArrowOrSwitch(*event))
        QTreeView::mousePressEvent(event);
}

void ObjectTree::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (!pressArrowOrSwitch(*event))
        QTreeView::mouseDoubleClickEvent(event);
}

void ObjectTree::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_controlPressed || event->buttons() == Qt::NoButton)
        QTreeView::mouseMoveEvent(event);
}

void ObjectTree::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    QTreeView::selectionChanged(selected, deselected);
    if (m_syncing)
        return;
    const QScopedValueRollback syncing(m_syncing, true);
    const SelectedRows chosen = selectedRows();
    m_document.selection().selectObject(chosen.object, chosen.parts);
    m_syncTimer.start();
}

/// The document can select only one object, so selected rows of other objects are ignored.
ObjectTree::SelectedRows ObjectTree::selectedRows() const
{
    const QItemSelection ranges = selectionModel()->selection();
    if (ranges.isEmpty())
        return {};
    const bool currentCounts = selectionModel()->isSelected(currentIndex());
    SelectedRows chosen{
        ObjectTreeModel::objectRow(currentCounts ? currentIndex() : QModelIndex(ranges.last().topLeft())), {}};
    for (const QItemSelectionRange& range : ranges)
        if (const QModelIndex parent = range.parent(); parent.isValid() && parent.row() == chosen.object)
            for (int row = range.top(); row <= range.bottom(); ++row)
                chosen.parts.insert(m_model->partAt(m_model->index(row, 0, parent))->name);
    return chosen;
}

/// Neighbouring rows are merged into one range, since Qt is slow with thousands of ranges.
QItemSelection ObjectTree::rowsOf(int object, const PartNames& parts) const
{
    const QModelIndex branch = m_model->index(object, 0);
    if (parts.isEmpty())
        return {branch, branch};
    const int count = m_model->rowCount(branch);
    const auto isWanted = [&](int row) {
        return parts.contains(m_model->partAt(m_model->index(row, 0, branch))->name);
    };
    QItemSelection runs;
    for (int row = 0; row < count; ++row) {
        const int first = row;
        while (row < count && isWanted(row))
            ++row;
        if (row > first)
            runs.select(m_model->index(first, 0, branch), m_model->index(row - 1, 0, branch));
    }
    return runs;
}

void ObjectTree::restoreFolds()
{
    const bool filtered = !m_filter->text().isEmpty();
    for (int row = 0; row < m_model->rowCount(); ++row) {
        const QModelIndex branch = m_model->index(row, 0);
        if (!m_model->passesFilter(row))
            setRowHidden(row, {}, true);
        else if (filtered || m_unfolded.contains(branch.data().toString()))
            expand(branch);
    }
    m_syncTimer.start();
}

void ObjectTree::showSelection()
{
    if (!isVisible())
        return;
    const bool reveals = std::exchange(m_revealing, false);
    const QScopedValueRollback syncing(m_syncing, true);
    const std::optional<int> object = m_document.selection().object();
    const PartNames& parts = m_document.selection().parts();
    if (!object) {
        clearSelection();
        return;
    }
    if (reveals && (!m_model->passesFilter(*object) || rowsOf(*object, parts).isEmpty()))
        m_filter->clear();
    const QItemSelection rows = rowsOf(*object, parts);
    const QItemSelection shown = selectionModel()->selection();
    const auto isStray = [&](const QItemSelectionRange& range) {
        return parts.isEmpty() ? range != rows.first() : range.parent() != m_model->index(*object, 0);
    };
    if (selectedRows() != SelectedRows{object, parts} || std::ranges::any_of(shown, isStray))
        selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    if (!reveals || rows.isEmpty())
        return;
    const QModelIndex last = rows.last().bottomRight();
    const bool wasInView = viewport()->rect().contains(visualRect(last).center()) && visualRect(last).isValid();
    selectionModel()->setCurrentIndex(last, QItemSelectionModel::NoUpdate);
    scrollTo(last, wasInView ? EnsureVisible : PositionAtCenter);
}

/// Folding and switching leave the selection alone. The switch of a selected part works for all that are selected.
bool ObjectTree::pressArrowOrSwitch(const QMouseEvent& event)
{
    const QModelIndex index = event.button() == Qt::LeftButton ? indexAt(event.pos()) : QModelIndex();
    const QRect row = visualRect(index);
    const PartSwitch which = index.isValid() ? ObjectRowDelegate::switchAt(row, event.pos()) : nullptr;
    const bool folds =
        index.isValid() && m_model->hasChildren(index) && ObjectRowDelegate::arrowArea(row).contains(event.pos());
    m_controlPressed = which || folds;
    if (folds) {
        setExpanded(index, !isExpanded(index));
    } else if (which) {
        PartNames parts;
        if (const NamedPart* part = m_model->partAt(index))
            parts = selectionModel()->isSelected(index) ? selectedRows().parts : PartNames{part->name};
        toggleParts(m_document, ObjectTreeModel::objectRow(index), parts, which);
    }
    return m_controlPressed;
}

} // namespace chiaro
