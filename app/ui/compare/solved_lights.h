#pragma once

#include "model/scene/light.h"

#include <QAbstractTableModel>

#include <vector>

namespace chiaro {

/// A table of each light before and after solving. A tick means that the light is not locked.
class SolvedLights : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit SolvedLights(std::vector<Light> lights) : m_before(std::move(lights)), m_after(m_before) {}

    /// The original lights, with `locked` as the user has ticked it.
    const std::vector<Light>& before() const { return m_before; }
    const std::vector<Light>& after() const { return m_after; }
    void setAfter(std::vector<Light> lights);

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : int(m_before.size()); }
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return 3; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void locksChanged();

private:
    std::vector<Light> m_before;
    std::vector<Light> m_after;
};

} // namespace chiaro
