#pragma once

#include "model/scene/property.h"

#include <QAbstractProxyModel>

namespace chiaro {

class Document;

/// The mixer's columns of the LightModel, sorted and filtered.
///
/// Unlike QSortFilterProxyModel, it leaves the rows where they are while a gesture lasts, and rearranges them when that
/// becomes an undo step.
class MixerModel : public QAbstractProxyModel {
    Q_OBJECT

public:
    MixerModel(Document& document, QObject* parent);

    /// The property of each column. Every stored and derived property of a light has one.
    static const std::vector<const Property<Light>*>& columns();

    /// An idle model has no rows and does no work. It starts idle.
    void setIdle(bool idle);
    /// Keeps the lights that have each of these words in their name, group or type.
    void setFilter(const QString& text);
    /// Column -1 is the document's order, which also settles ties.
    void sort(int column, Qt::SortOrder order) override;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QModelIndex mapToSource(const QModelIndex& index) const override;
    QModelIndex mapFromSource(const QModelIndex& index) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    std::vector<int> arrangedRows() const;
    void rearrange();
    void takeRows(std::vector<int> rows);
    void endReset();

    Document& m_document;
    std::vector<int> m_sourceColumns;
    std::vector<int> m_rows;   ///< The light in each row.
    std::vector<int> m_places; ///< The row of each light, or -1.
    QStringList m_words;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    bool m_idle = true;
};

} // namespace chiaro
