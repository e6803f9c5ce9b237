#pragma once

#include "model/trace/probe.h"

#include <QAbstractListModel>
#include <QStyledItemDelegate>

#include <array>

namespace chiaro {

class Selection;

/// A probe, with the scene as it was then, whose rows it refers to.
struct ProbeReading {
    Scene scene;
    Probe probe;
    QPoint pixel;
    std::optional<int> side;
};

/// The lights of a reading. Text is made only for the rows that are looked at.
class ProbeRows : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    /// Null for none.
    const ProbeReading* reading() const { return m_reading.get(); }
    void setReading(std::shared_ptr<const ProbeReading> reading);

    const LightContribution& contributionAt(const QModelIndex& index) const
    {
        return m_reading->probe.lights[index.row()];
    }

    int rowCount(const QModelIndex& parent = {}) const override;
    /// The accessible description says what hinders the light.
    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::shared_ptr<const ProbeReading> m_reading;
};

/// Paints a light's swatch, name and share, over a bar of its three terms and what hinders it.
class ProbeRowDelegate : public QStyledItemDelegate {
public:
    /// Of ambient, diffuse and specular.
    static constexpr std::array termColors{QColor(0x6f, 0x9b, 0xd8), QColor(0xf0, 0xb3, 0x55),
                                           QColor(0xf4, 0xf4, 0xf6)};

    ProbeRowDelegate(ProbeRows& rows, Selection& selection);

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    void paintBar(QPainter& painter, QRectF bar, const LightContribution& share) const;

    const ProbeRows& m_rows;
    Selection& m_selection;
};

/// The linear colour after the look's exposure.
QColor exposedColor(const glm::vec3& color, const Look& look);

} // namespace chiaro
