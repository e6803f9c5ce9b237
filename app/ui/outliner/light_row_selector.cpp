#include "app/ui/outliner/light_row_selector.h"

#include "model/document/selection.h"

#include <QAbstractItemView>
#include <QAbstractProxyModel>
#include <QMouseEvent>
#include <QScopedValueRollback>

#include <algorithm>

namespace chiaro {

LightRowSelector::LightRowSelector(QAbstractItemView& view, Selection& selection, PressAt pressAt)
    : QObject(&view), m_view(view), m_selection(selection), m_pressAt(std::move(pressAt))
{
    view.setSelectionMode(QAbstractItemView::NoSelection);
    view.installEventFilter(this);
    view.viewport()->installEventFilter(this);
    connect(&selection, &Selection::changed, this, [this] {
        m_view.viewport()->update();
        if (!m_picking)
            revealSelection();
    });
}

bool LightRowSelector::isSelected(int viewRow) const
{
    return m_selection.containsLight(lightRow(viewRow));
}

bool LightRowSelector::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (watched != &m_view) {
        if (type == QEvent::MouseButtonPress)
            press(*static_cast<QMouseEvent*>(event));
        else if (type == QEvent::MouseMove)
            sweep(*static_cast<QMouseEvent*>(event));
        return false;
    }
    // In a filtered view, Select All means the rows on show.
    if (type == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->matches(QKeySequence::SelectAll))
        event->accept();
    if (type == QEvent::KeyPress)
        pressKey(*static_cast<QKeyEvent*>(event));
    return type == QEvent::KeyPress;
}

void LightRowSelector::press(const QMouseEvent& event)
{
    const int row = m_view.indexAt(event.pos()).row();
    const bool plain = !(event.modifiers() & (Qt::ShiftModifier | Qt::ControlModifier));
    m_sweeping = false;
    if (row < 0) {
        if (plain && event.button() == Qt::LeftButton)
            m_selection.selectLights({});
        return;
    }
    const Press effect = event.button() == Qt::LeftButton ? m_pressAt(event.pos()) : Press::PicksUnlessSelected;
    m_sweeping = effect == Press::Picks && plain;
    // Ctrl still takes a row out, wherever it is clicked. Shift does not, since it also slows a drag.
    const bool keeps = isSelected(row) && !(event.modifiers() & Qt::ControlModifier);
    if (effect == Press::Picks || (effect == Press::PicksUnlessSelected && !keeps))
        pick(row, event.modifiers());
}

void LightRowSelector::sweep(const QMouseEvent& event)
{
    m_sweeping &= event.buttons() == Qt::LeftButton;
    if (const int row = m_sweeping ? m_view.indexAt(event.pos()).row() : -1; row >= 0)
        pick(row, Qt::ShiftModifier);
}

/// The view moves its current row, and the selection follows unless Ctrl is held.
void LightRowSelector::pressKey(QKeyEvent& event)
{
    const int before = m_view.currentIndex().row();
    if (event.matches(QKeySequence::SelectAll)) {
        selectRun(0, m_view.model()->rowCount() - 1, {});
    } else if (event.keyCombination() == (Qt::ControlModifier | Qt::Key_Space) && before >= 0) {
        pick(before, Qt::ControlModifier);
    } else {
        static_cast<QObject&>(m_view).event(&event);
        const int row = m_view.currentIndex().row();
        if (row >= 0 && row != before && event.modifiers() != Qt::ControlModifier)
            pick(row, event.modifiers() & Qt::ShiftModifier);
    }
}

void LightRowSelector::pick(int viewRow, Qt::KeyboardModifiers modifiers)
{
    std::vector<int> kept = modifiers & Qt::ControlModifier ? m_selection.lights() : std::vector<int>();
    if (modifiers & Qt::ShiftModifier && m_anchor.isValid()) {
        selectRun(std::min(viewRow, m_anchor.row()), std::max(viewRow, m_anchor.row()), std::move(kept));
        return;
    }
    m_anchor = m_view.model()->index(viewRow, 0);
    const bool takenOut = std::erase(kept, lightRow(viewRow)) > 0;
    selectRun(viewRow, takenOut ? viewRow - 1 : viewRow, std::move(kept));
}

/// Selects the view's rows from `first` to `last`, and the lights `rows` too.
void LightRowSelector::selectRun(int first, int last, std::vector<int> rows)
{
    for (int viewRow = first; viewRow <= last; ++viewRow)
        rows.push_back(lightRow(viewRow));
    const QScopedValueRollback picking(m_picking, true);
    m_selection.selectLights(std::move(rows));
}

/// Scrolls to a selection that was made elsewhere, and makes it the anchor for Shift.
void LightRowSelector::revealSelection()
{
    if (!m_selection.hasLights())
        return;
    const QModelIndex current = m_view.currentIndex();
    const int count = m_view.model()->rowCount();
    int row = current.isValid() && isSelected(current.row()) ? current.row() : 0;
    while (row < count && !isSelected(row))
        ++row;
    if (row == count)
        return;
    m_anchor = m_view.model()->index(row, std::max(current.column(), 0));
    m_view.setCurrentIndex(m_anchor);
}

int LightRowSelector::lightRow(int viewRow) const
{
    const auto* proxy = qobject_cast<const QAbstractProxyModel*>(m_view.model());
    return proxy ? proxy->mapToSource(proxy->index(viewRow, 0)).row() : viewRow;
}

} // namespace chiaro
