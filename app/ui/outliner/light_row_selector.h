#pragma once

#include <QPersistentModelIndex>
#include <QPoint>

#include <functional>

class QAbstractItemView;
class QKeyEvent;
class QMouseEvent;

namespace chiaro {

class Selection;

/// Makes the mouse and the keys select lights in a view of the LightModel, or of a proxy of it, in linear time. The
/// view selects nothing itself, and draws the rows that isSelected().
class LightRowSelector : public QObject {
    Q_OBJECT

public:
    /// What a press does to the selection.
    enum class Press { Nothing, Picks, PicksUnlessSelected };
    using PressAt = std::function<Press(QPoint position)>;

    /// The view must have its model, and owns this.
    LightRowSelector(QAbstractItemView& view, Selection& selection, PressAt pressAt);

    bool isSelected(int viewRow) const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void press(const QMouseEvent& event);
    void sweep(const QMouseEvent& event);
    void pressKey(QKeyEvent& event);
    void pick(int viewRow, Qt::KeyboardModifiers modifiers);
    void selectRun(int first, int last, std::vector<int> rows);
    void revealSelection();
    int lightRow(int viewRow) const;

    QAbstractItemView& m_view;
    Selection& m_selection;
    PressAt m_pressAt;
    QPersistentModelIndex m_anchor; ///< The row from which Shift extends the selection.
    bool m_sweeping = false;
    bool m_picking = false;
};

} // namespace chiaro
