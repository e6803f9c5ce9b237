#pragma once

#include <QListView>

namespace chiaro {

/// The list of lights or of cameras. A row shows an icon and a name, then a swatch and a switch if the model has them.
class ItemList : public QListView {
    Q_OBJECT

public:
    /// What a row shows beside its name.
    struct Decoration {
        QString icon;
        QColor swatch{};
        bool selected = false; ///< Set by a list that does not use Qt's selection model.
        bool dark = false;     ///< The light gives nothing, so its row is dimmed.
        bool solo = false;
    };
    using Decorate = std::function<Decoration(int row)>;

    ItemList(const QString& name, QString emptyHint, Decorate decorate);

    bool isSwitchAt(QPoint position) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void dataChanged(const QModelIndex& first, const QModelIndex& last, const QList<int>& roles) override;

private:
    bool pressSwitch(const QMouseEvent& event);

    QString m_emptyHint;
    bool m_switchPressed = false;
};

} // namespace chiaro
