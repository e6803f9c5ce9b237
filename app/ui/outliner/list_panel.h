#pragma once

#include <QWidget>

class QAbstractItemView;
class QMenu;
class QVBoxLayout;

namespace chiaro {

/// A list or a tree above a row of buttons, with a context menu.
class ListPanel : public QWidget {
    Q_OBJECT
public:
    /// A `filter` is shown above the view.
    explicit ListPanel(QAbstractItemView* view, QWidget* filter = nullptr);

    /// Call it once. The context menu offers all the actions; `adding` and `editing` also get a button each.
    void setActions(const QList<QAction*>& context, const QList<QAction*>& adding, const QList<QAction*>& editing);

private:
    QVBoxLayout* m_layout;
    QMenu* m_menu;
};

/// Paints a hint across the middle of a view that has no rows. Call it from the view's paintEvent().
void paintEmptyHint(const QAbstractItemView& view, const QString& hint);

} // namespace chiaro
