#pragma once

#include <QListView>

class QMenu;

namespace chiaro {

/// The list of lights or of cameras. A row shows an icon and a name, then a swatch and a switch if the model has them.
class ItemList : public QListView {
    Q_OBJECT

public:
    /// What a row shows beside its name.
    struct Decoration {
        QString icon;
        QColor swatch{};
        bool selected = false; ///< For a list whose selection is not Qt's.
        bool dark = false;
        bool solo = false;
    };
    using Decorate = std::function<Decoration(int row)>;

    ItemList(const QString& name, QString emptyHint, Decorate decorate);

    bool isSwitchAt(QPoint position) const;

    void addContextActions(const QList<QAction*>& actions);

    /// This list above a row of buttons. Their actions join its context menu.
    QWidget* withButtons(const QList<QAction*>& adding, const QList<QAction*>& editing);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void dataChanged(const QModelIndex& first, const QModelIndex& last, const QList<int>& roles) override;

private:
    bool pressSwitch(const QMouseEvent& event);

    QString m_emptyHint;
    QMenu* m_menu;
    bool m_switchPressed = false;
};

/// `view` above a row of buttons, whose actions join `menu`.
QWidget* withButtons(QWidget* view, QMenu* menu, const QList<QAction*>& adding, const QList<QAction*>& editing);

} // namespace chiaro
