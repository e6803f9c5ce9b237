#pragma once

#include "app/ui/form/number_change.h"
#include "app/ui/form/property_gesture.h"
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

    enum class Scope { Row, Selection };
    /// Binds the cell's own item, or all the items that an edit there changes. A binding with no `write` is read-only.
    virtual Binding bindingAt(const QModelIndex& index, Scope scope) const = 0;
    virtual MixRowStyle rowStyle(int row) const = 0;

    /// Sizes the columns for these properties. The name's column takes the spare width, at least `nameDigits` digits.
    void showModel(QAbstractItemModel* model, const std::vector<const PropertyInfo*>& columns, int nameDigits);
    int nameColumn() const { return m_nameColumn; }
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
    PropertyGesture& beginGesture(const QModelIndex& index);
    void enter(const QModelIndex& index, const ValueChange& change);
    void enterTyped(const QModelIndex& index, const QString& text);
    void openPopupEditor(const QModelIndex& index);
    void pickChoice(const QModelIndex& index);
    void endScrub(bool keep);

    Document& m_document;
    QString m_emptyHint;
    int m_nameColumn = 0;
    int m_minNameWidth = 0;
    std::unique_ptr<PropertyGesture> m_gesture;
    std::optional<Scrub> m_scrub;
    QPersistentModelIndex m_clicked;             ///< The cell whose pop-up opens when the button is released.
    QHash<std::pair<int, int>, MixCell> m_shown; ///< The cells in view at the last change, by row and column.
};

} // namespace chiaro
