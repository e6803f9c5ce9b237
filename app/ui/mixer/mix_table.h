#pragma once

#include "app/ui/form/gesture.h"
#include "app/ui/form/number_change.h"
#include "app/ui/mixer/mix_cell.h"

#include <QTableView>

namespace chiaro {

/// A table whose cells are edited where they stand: numbers are dragged or typed, and toggles, colours and choices are
/// clicked. After a change it repaints only the cells that look different.
class MixTable : public QTableView {
    Q_OBJECT

public:
    MixCell cellAt(const QModelIndex& index) const;

    /// Does what Enter does: flips a toggle, or opens the cell's editor.
    void activate(const QModelIndex& index);

signals:
    void refused(const QString& reason);

protected:
    MixTable(Document& document, QString emptyHint);

    enum class Reach { Row, Selection };
    /// What the cell shows, or with Reach::Selection what an edit there changes. Without `write` it cannot be edited.
    virtual Binding bindingAt(const QModelIndex& index, Reach reach) const = 0;
    virtual MixRow lookOfRow(int row) const = 0;

    /// Sizes the columns for these properties. The name's takes up the slack, and is at least `nameDigits` wide.
    void showModel(QAbstractItemModel* model, const std::vector<const PropertyInfo*>& columns, int nameDigits);
    void fitNameColumn();
    void repaintChangedCells();

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void dataChanged(const QModelIndex& first, const QModelIndex& last, const QList<int>& roles) override;

private:
    class Delegate;

    void installDelegate();
    Gesture& beginGesture(const QModelIndex& index);
    void enter(const QModelIndex& index, const ValueChange& change);
    void enterTyped(const QModelIndex& index, const QString& text);
    void pickColor(const QModelIndex& index);
    void pickChoice(const QModelIndex& index);
    void endScrub(bool keep);

    Document& m_document;
    QString m_emptyHint;
    int m_nameColumn = 0;
    int m_minNameWidth = 0;
    std::unique_ptr<Gesture> m_gesture;
    std::optional<Scrub> m_scrub;
    QPersistentModelIndex m_clicked;             ///< A swatch or a choice that opens when the button comes up.
    QHash<std::pair<int, int>, MixCell> m_shown; ///< The cells in view at the last change, by row and column.
};

} // namespace chiaro
