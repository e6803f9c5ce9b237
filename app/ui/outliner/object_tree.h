#pragma once

#include "model/scene/parts.h"

#include <QTimer>
#include <QTreeView>

class QLineEdit;

namespace chiaro {

class Document;
class ObjectTreeModel;

/// The objects and their parts. It shows the document's selection and changes it.
class ObjectTree : public QTreeView {
    Q_OBJECT

public:
    explicit ObjectTree(Document& document);

    /// The field that filters the tree, for the panel to lay out.
    QLineEdit* filterField() const { return m_filter; }

    void rename(int objectRow);

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    struct SelectedRows {
        std::optional<int> object;
        PartNames parts;

        bool operator==(const SelectedRows&) const = default;
    };

    SelectedRows selectedRows() const;
    QItemSelection rowsOf(int object, const PartNames& parts) const;
    void restoreFolds();
    void showSelection();
    bool pressArrowOrSwitch(const QMouseEvent& event);

    Document& m_document;
    ObjectTreeModel* m_model;
    QLineEdit* m_filter;
    QSet<QString> m_unfolded; ///< The expanded objects. Names, unlike indexes, survive a model reset.
    QTimer m_syncTimer;
    bool m_revealing = false; ///< The selection has changed elsewhere, and must come into view.
    bool m_syncing = false;   ///< Set while the tree's selection and the document's are being matched.
    bool m_controlPressed = false;
};

} // namespace chiaro
