#pragma once

#include "model/scene/parts.h"

#include <QTimer>
#include <QTreeView>

class QLineEdit;
class QMenu;

namespace chiaro {

class Document;
class ObjectTreeModel;

/// The objects and their parts. It shows the document's selection and changes it.
class ObjectTree : public QTreeView {
    Q_OBJECT

public:
    explicit ObjectTree(Document& document);

    /// This tree between its filter and a row of buttons. All the actions join its context menu.
    QWidget* inPanel(const QList<QAction*>& context, const QList<QAction*>& adding, const QList<QAction*>& editing);

    void rename(int objectRow);

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    struct Chosen {
        std::optional<int> object;
        PartNames parts;

        bool operator==(const Chosen&) const = default;
    };

    Chosen chosenHere() const;
    QItemSelection rowsOf(int object, const PartNames& parts) const;
    void restoreFolds();
    void showSelection();
    bool pressControl(const QMouseEvent& event);

    Document& m_document;
    ObjectTreeModel* m_model;
    QLineEdit* m_filter;
    QMenu* m_menu;
    QSet<QString> m_unfolded; ///< By the objects' names, so as to outlive a reset.
    QTimer m_catchUp;
    bool m_revealing = false; ///< The selection has changed elsewhere, and must come into view.
    bool m_busy = false;      ///< While either selection is being made to follow the other.
    bool m_controlPressed = false;
};

} // namespace chiaro
