#include "model/document/selection.h"

#include "model/document/document.h"
#include "model/document/light_model.h"
#include "model/document/object_model.h"

#include <algorithm>

namespace chiaro {
namespace {

void sortAndDeduplicate(std::vector<int>& rows)
{
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
}

} // namespace

Selection::Selection(Document& document) : m_lights(&document.lightModel()), m_objects(&document.objectModel())
{
    connect(&m_objects, &QItemSelectionModel::selectionChanged, this, [this] { m_parts.clear(); });
    const auto exclude = [this](QItemSelectionModel* one, QItemSelectionModel* other) {
        connect(one, &QItemSelectionModel::selectionChanged, this, [this, one, other] {
            if (one->hasSelection())
                other->clear();
            emit changed();
        });
        // A reset would empty it without a signal.
        connect(one->model(), &QAbstractItemModel::modelAboutToBeReset, one, &QItemSelectionModel::clear);
    };
    exclude(&m_lights, &m_objects);
    exclude(&m_objects, &m_lights);
}

std::vector<int> Selection::lights() const
{
    // By ranges: QItemSelectionModel::selectedRows() takes seconds on tens of thousands of rows.
    std::vector<int> rows;
    for (const QItemSelectionRange& range : m_lights.selection())
        for (int row = range.top(); range.isValid() && row <= range.bottom(); ++row)
            rows.push_back(row);
    sortAndDeduplicate(rows);
    return rows;
}

void Selection::selectLights(std::vector<int> rows)
{
    sortAndDeduplicate(rows);
    if (!rows.empty()) {
        if (rows == lights())
            return;
        // Qt compares every old range with every new one, which takes seconds when thousands of rows are scattered.
        const QSignalBlocker quiet(this);
        m_lights.clearSelection();
    }
    const QAbstractItemModel& model = *m_lights.model();
    QItemSelection runs;
    for (auto first = rows.begin(); first != rows.end();) {
        const auto gap = std::adjacent_find(first, rows.end(), [](int row, int next) { return next != row + 1; });
        const auto last = gap == rows.end() ? gap - 1 : gap;
        runs.select(model.index(*first, 0), model.index(*last, model.columnCount() - 1));
        first = last + 1;
    }
    if (!rows.empty())
        m_lights.setCurrentIndex(model.index(rows.back(), 0), QItemSelectionModel::NoUpdate);
    m_lights.select(runs, QItemSelectionModel::ClearAndSelect);
}

std::optional<int> Selection::object() const
{
    for (const QItemSelectionRange& range : m_objects.selection())
        if (range.isValid())
            return range.top();
    return std::nullopt;
}

void Selection::selectObject(std::optional<int> row, const QSet<QString>& parts)
{
    if (!row) {
        m_objects.clear();
        return;
    }
    if (row == object() && parts == m_parts)
        return;
    {
        const QSignalBlocker quiet(this);
        QSet<QString> wanted = parts;
        m_objects.setCurrentIndex(m_objects.model()->index(*row, 0), QItemSelectionModel::ClearAndSelect);
        m_parts = std::move(wanted);
    }
    emit changed();
}

void Selection::clear()
{
    m_lights.clear();
    m_objects.clear();
}

} // namespace chiaro
