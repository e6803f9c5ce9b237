#pragma once

#include "model/trace/probe.h"

#include <QAbstractListModel>
#include <QStyledItemDelegate>

#include <array>

namespace chiaro {

class Selection;

/// The result of probing a pixel, with a copy of the scene that its light and object indices refer to.
struct ProbeReading {
    Scene scene;
    Probe probe;
    QPoint pixel;
    std::optional<int> side;
};

/// A list model of the lights in a ProbeReading. It makes text only for the rows that a view asks for.
class ProbeRows : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    /// Returns null if nothing is probed.
    const ProbeReading* reading() const { return m_reading.get(); }
    void setReading(std::shared_ptr<const ProbeReading> reading);

    const LightContribution& contributionAt(const QModelIndex& index) const
    {
        return m_reading->probe.lights[index.row()];
    }

    int rowCount(const QModelIndex& parent = {}) const override;
    /// The accessible description says why the light does not reach the pixel.
    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::shared_ptr<const ProbeReading> m_reading;
};

/// Paints a light's swatch, name and share of the pixel, above a bar of its three terms or the reason that it has none.
class ProbeRowDelegate : public QStyledItemDelegate {
public:
    /// The colours of the ambient, diffuse and specular parts of a bar.
    static constexpr std::array termColors{QColor(0x6f, 0x9b, 0xd8), QColor(0xf0, 0xb3, 0x55),
                                           QColor(0xf4, 0xf4, 0xf6)};

    ProbeRowDelegate(ProbeRows& rows, Selection& selection);

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    void paintBar(QPainter& painter, QRectF bar, const LightContribution& light) const;

    const ProbeRows& m_rows;
    Selection& m_selection;
};

/// Applies the look's exposure to a linear colour, and converts it to sRGB.
QColor exposedColor(const glm::vec3& color, const Look& look);

} // namespace chiaro
