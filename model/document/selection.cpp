#include "model/document/selection.h"

#include "model/document/document.h"
#include "model/document/object_model.h"

#include <algorithm>

namespace chiaro {

Selection::Selection(Document& document) : m_objects(&document.objectModel())
{
    connect(&m_objects, &QItemSelectionModel::selectionChanged, this, [this] {
        m_parts.clear();
        if (m_objects.hasSelection())
            m_lights.clear();
        emit changed();
    });
    // A model reset would clear the selection without emitting a signal.
    connect(m_objects.model(), &QAbstractItemModel::modelAboutToBeReset, &m_objects, &QItemSelectionModel::clear);
    connect(&document, &Document::aboutToReset, this, &Selection::clear);
    connect(&document, &Document::aboutToChange, this,
            [this](const SceneChange& change) { dropRemovedLights(change.lights); });
    connect(&document, &Document::changed, this, [this](const SceneChange& change) { renumberLights(change.lights); });
}

bool Selection::containsLight(int row) const
{
    return std::ranges::binary_search(m_lights, row);
}

void Selection::selectLights(std::vector<int> rows)
{
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    if (rows == m_lights)
        return;
    if (!rows.empty()) {
        const QSignalBlocker quiet(this);
        m_objects.clear();
    }
    m_lights = std::move(rows);
    emit changed();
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
    selectLights({});
    m_objects.clear();
}

void Selection::dropRemovedLights(const ListChange& change)
{
    const auto removed = [&](int row) { return row >= change.first && row < change.first + change.removed; };
    if (change.removed > 0 && std::erase_if(m_lights, removed) > 0)
        emit changed();
}

void Selection::renumberLights(const ListChange& change)
{
    for (int& row : m_lights)
        if (row >= change.first)
            row += change.inserted - change.removed;
}

} // namespace chiaro
