#include "model/document/selection.h"

#include "model/document/document.h"
#include "model/document/light_model.h"

#include <algorithm>

namespace chiaro {
namespace {

void sortAndDeduplicate(std::vector<int>& rows)
{
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
}

} // namespace

Selection::Selection(Document& document) : m_lights(&document.lightModel())
{
    connect(&m_lights, &QItemSelectionModel::selectionChanged, this, [this] {
        if (m_lights.hasSelection())
            m_object.reset();
        emit changed();
    });
    connect(&document, &Document::aboutToReset, this, &Selection::clear);
    connect(&document, &Document::aboutToChange, this, [this](const SceneChange& change) {
        if (m_object && change.objects.changesLength() && change.objects.first <= *m_object)
            selectObject(std::nullopt);
    });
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

void Selection::selectObject(std::optional<int> row)
{
    if (row)
        m_lights.clearSelection();
    if (std::exchange(m_object, row) != row)
        emit changed();
}

void Selection::clear()
{
    m_lights.clear();
    selectObject(std::nullopt);
}

} // namespace chiaro
