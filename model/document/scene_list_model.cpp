#include "model/document/scene_list_model.h"

#include "model/base/error.h"

namespace chiaro {

SceneListModel::SceneListModel(Document& document, ListChange SceneChange::*list) : m_document(document)
{
    connect(&document, &Document::aboutToChange, this,
            [this, list](const SceneChange& change) { beginChange(change.*list); });
    connect(&document, &Document::changed, this, [this, list](const SceneChange& change) { endChange(change.*list); });
    connect(&document, &Document::aboutToReset, this, &SceneListModel::beginResetModel);
    connect(&document, &Document::wasReset, this, &SceneListModel::endResetModel);
}

bool SceneListModel::tryEdit(const QString& text, const SceneEdit& edit)
{
    try {
        m_document.edit(text, edit);
        return true;
    } catch (const Error& error) {
        emit refused(error.message());
        return false;
    }
}

void SceneListModel::beginChange(const ListChange& change)
{
    // Deleting scattered rows arrives as one range replacing another, which only a model reset can describe.
    if (change.inserted > 0 && change.removed > 0)
        beginResetModel();
    else if (change.inserted > 0)
        beginInsertRows({}, change.first, change.first + change.inserted - 1);
    else if (change.removed > 0)
        beginRemoveRows({}, change.first, change.first + change.removed - 1);
}

void SceneListModel::endChange(const ListChange& change)
{
    if (change.inserted > 0 && change.removed > 0)
        endResetModel();
    else if (change.inserted > 0)
        endInsertRows();
    else if (change.removed > 0)
        endRemoveRows();
    else if (!change.edited.empty())
        emit dataChanged(index(change.edited.front(), 0), index(change.edited.back(), columnCount() - 1));
}

} // namespace chiaro
