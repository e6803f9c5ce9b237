#include "app/ui/mixer/mix_table.h"

#include "app/ui/outliner/list_panel.h"
#include "model/document/document.h"

#include <QHeaderView>
#include <QMouseEvent>

namespace chiaro {
namespace {

using CellShape = MixCell::Shape;

constexpr float cellDragLength = 260; // A slider's length in pixels. A cell's own width would be too coarse.

bool isToggleCell(const MixCell& cell)
{
    return cell.shape == CellShape::Switch || cell.shape == CellShape::Solo || cell.shape == CellShape::Tick;
}

/// The width is in digits.
int minColumnWidth(ValueKind kind)
{
    switch (kind) {
    case ValueKind::Toggle:
    case ValueKind::Color:
    case ValueKind::OptionalColor:
        return 5;
    case ValueKind::Number:
    case ValueKind::OptionalNumber:
        return 10;
    case ValueKind::Text:
    case ValueKind::Choice:
        return 12;
    case ValueKind::Vector:
    case ValueKind::Direction:
    case ValueKind::File:
        return 18;
    }
    return 0;
}

} // namespace

MixTable::MixTable(Document& document, QString emptyHint) : m_document(document), m_emptyHint(std::move(emptyHint))
{
    installDelegate();
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setMouseTracking(true);
    setHorizontalScrollMode(ScrollPerPixel);
    viewport()->setAttribute(Qt::WA_Hover);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
}

MixCell MixTable::cellAt(const QModelIndex& index) const
{
    if (!index.isValid())
        return {};
    const Binding binding = bindingAt(index, Scope::Row);
    MixRowStyle row = rowStyle(index.row());
    if (index.column() != m_nameColumn)
        row.icon.clear();
    return mixCell(*binding.property, binding.read(m_document.scene()), row);
}

void MixTable::activate(const QModelIndex& index)
{
    const MixCell cell = cellAt(index);
    if (cell.shape == CellShape::Blank || !bindingAt(index, Scope::Row).write)
        return;
    if (isToggleCell(cell)) {
        enter(index, replaceWith(!cell.on));
    } else if (cell.shape == CellShape::Swatch || cell.shape == CellShape::Vector) {
        openPopupEditor(index);
    } else if (cell.shape == CellShape::Menu) {
        pickChoice(index);
    } else {
        setCurrentIndex(index);
        edit(index);
    }
}

void MixTable::showModel(QAbstractItemModel* model, const std::vector<const PropertyInfo*>& columns, int nameDigits)
{
    m_minNameWidth = fontMetrics().horizontalAdvance('0') * nameDigits;
    setModel(model);
    for (int column = 0; column < std::ssize(columns); ++column) {
        const PropertyInfo& property = *columns[column];
        setColumnWidth(column, std::max(fontMetrics().horizontalAdvance('0') * minColumnWidth(property.kind),
                                        fontMetrics().horizontalAdvance(property.label) + 20));
        if (property.role == PropertyRole::Name)
            m_nameColumn = column;
    }
    connect(model, &QAbstractItemModel::modelReset, this, [this] { m_shown.clear(); });
    connect(model, &QAbstractItemModel::layoutChanged, this, [this] { m_shown.clear(); });
    // This is connected after the model's own slot, because the model must take in the change first.
    connect(&m_document, &Document::changed, this, &MixTable::repaintChangedCells);
}

void MixTable::fitNameColumn()
{
    const int others = horizontalHeader()->length() - columnWidth(m_nameColumn);
    setColumnWidth(m_nameColumn, std::max(m_minNameWidth, viewport()->width() - others));
}

void MixTable::repaintChangedCells()
{
    const auto before = std::exchange(m_shown, {});
    if (visibleRegion().isEmpty()) {
        viewport()->update();
        return;
    }
    const int first = std::max(rowAt(0), 0);
    for (int row = first; row < model()->rowCount() && rowViewportPosition(row) < viewport()->height(); ++row) {
        for (int column = 0; column < model()->columnCount(); ++column) {
            if (isColumnHidden(column))
                continue;
            const QModelIndex index = model()->index(row, column);
            const MixCell& cell = m_shown[{row, column}] = cellAt(index);
            if (const auto old = before.find({row, column}); old == before.end() || *old != cell)
                update(index);
        }
    }
}

bool MixTable::event(QEvent* event)
{
    // No shortcut may fire in mid-drag, and F2 renames here rather than in the light list.
    if (event->type() == QEvent::ShortcutOverride && (m_scrub || static_cast<QKeyEvent*>(event)->key() == Qt::Key_F2)) {
        event->accept();
        return true;
    }
    return QTableView::event(event);
}

void MixTable::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    if (model()->rowCount() == 0)
        paintEmptyHint(*this, m_emptyHint);
}

void MixTable::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    fitNameColumn();
}

void MixTable::mousePressEvent(QMouseEvent* event)
{
    if (m_scrub)
        return;
    const QModelIndex index = indexAt(event->pos());
    const MixCell cell = cellAt(index);
    const bool left = event->button() == Qt::LeftButton;
    if (left && isToggleCell(cell)) {
        activate(index);
        return;
    }
    QTableView::mousePressEvent(event);
    if (!left || event->modifiers() & Qt::ControlModifier)
        return;
    if (cell.shape == CellShape::Number) {
        const PropertyGesture& gesture = beginGesture(index);
        m_scrub.emplace(gesture.property(), gesture.read().value_or(DisplayValue()), *event, cellDragLength);
    } else if (cell.opensPopup() && !event->modifiers()) {
        m_clicked = index;
    }
}

void MixTable::mouseDoubleClickEvent(QMouseEvent* event)
{
    const QModelIndex index = indexAt(event->pos());
    const CellShape shape = cellAt(index).shape;
    if (event->button() == Qt::LeftButton && (shape == CellShape::Text || shape == CellShape::Number))
        activate(index);
    else
        mousePressEvent(event);
}

void MixTable::mouseMoveEvent(QMouseEvent* event)
{
    if (m_scrub) {
        if (m_scrub->follow(*event))
            m_gesture->preview(m_scrub->change());
        return;
    }
    QTableView::mouseMoveEvent(event);
    viewport()->setCursor(cellAt(indexAt(event->pos())).shape == CellShape::Number ? Qt::SizeHorCursor
                                                                                   : Qt::ArrowCursor);
}

void MixTable::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    QTableView::mouseReleaseEvent(event);
    endScrub(true);
    if (const QModelIndex clicked = std::exchange(m_clicked, QModelIndex()); clicked == indexAt(event->pos()))
        activate(clicked);
}

void MixTable::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (m_scrub) {
        if (key == Qt::Key_Escape)
            endScrub(false);
    } else if (state() == EditingState) {
        event->ignore(); // The open editor has passed this key on.
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
        activate(currentIndex());
    } else if (key == Qt::Key_F2) {
        activate(currentIndex().siblingAtColumn(m_nameColumn));
    } else {
        QTableView::keyPressEvent(event);
    }
}

void MixTable::focusOutEvent(QFocusEvent* event)
{
    endScrub(true);
    QTableView::focusOutEvent(event);
}

void MixTable::dataChanged(const QModelIndex& /*first*/, const QModelIndex& /*last*/, const QList<int>& /*roles*/)
{
    // Qt would repaint every cell. repaintChangedCells() repaints only those that differ.
}

void MixTable::endScrub(bool keep)
{
    if (!m_scrub)
        return;
    m_scrub.reset();
    if (keep)
        m_gesture->commit();
    else
        m_gesture->cancel();
}

} // namespace chiaro
