#include "app/ui/mixer/mix_table.h"

#include "app/ui/theme/theme.h"
#include "model/document/document.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>

namespace chiaro {
namespace {

using CellShape = MixCell::Shape;

constexpr float cellDragLength = 260; // pixels for one slider length: a cell's own width would be too coarse

bool isToggleCell(const MixCell& cell)
{
    return cell.shape == CellShape::Switch || cell.shape == CellShape::Solo || cell.shape == CellShape::Tick;
}

/// In digits.
int minColumnWidth(const PropertyInfo& property)
{
    if (property.kind == ValueKind::Toggle || property.kind == ValueKind::Color)
        return 5;
    return property.kind == ValueKind::Choice ? 12 : property.kind == ValueKind::Text ? 0 : 10;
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
    const Binding binding = bindingAt(index, Reach::Row);
    MixRow row = lookOfRow(index.row());
    if (index.column() != m_nameColumn)
        row.icon.clear();
    return mixCell(*binding.property, binding.read(m_document.scene()), row);
}

void MixTable::activate(const QModelIndex& index)
{
    const MixCell cell = cellAt(index);
    if (cell.shape == CellShape::Blank || !bindingAt(index, Reach::Row).write)
        return;
    if (isToggleCell(cell)) {
        enter(index, replaceWith(!cell.on));
    } else if (cell.shape == CellShape::Swatch) {
        pickColor(index);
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
        setColumnWidth(column, std::max(fontMetrics().horizontalAdvance('0') * minColumnWidth(property),
                                        fontMetrics().horizontalAdvance(property.label) + 20));
        if (property.key == u"name")
            m_nameColumn = column;
    }
    connect(model, &QAbstractItemModel::modelReset, this, [this] { m_shown.clear(); });
    connect(model, &QAbstractItemModel::layoutChanged, this, [this] { m_shown.clear(); });
    // After the model, which has to take in the change first.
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
    if (model()->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(theme::dim);
    painter.drawText(viewport()->rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap, m_emptyHint);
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
        const Gesture& gesture = beginGesture(index);
        m_scrub.emplace(gesture.property(), gesture.read().value_or(Reading()), *event, cellDragLength);
    } else if ((cell.shape == CellShape::Swatch || cell.shape == CellShape::Menu) && !event->modifiers()) {
        m_clicked = index;
    }
}

void MixTable::mouseDoubleClickEvent(QMouseEvent* event)
{
    const QModelIndex index = indexAt(event->pos());
    const CellShape shape = cellAt(index).shape;
    if (event->button() == Qt::LeftButton && (shape == CellShape::Name || shape == CellShape::Number))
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
        event->ignore(); // What the open editor passes on.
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
    // Qt would repaint every cell. repaintChangedCells() does better.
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
