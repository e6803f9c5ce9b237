#include "model/document/scene_list_model.h"

#include "model/scene/error.h"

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
    if (change.inserted > change.removed)
        beginInsertRows({}, change.first + change.removed, change.first + change.inserted - 1);
    else if (change.removed > change.inserted)
        beginRemoveRows({}, change.first + change.inserted, change.first + change.removed - 1);
}

void SceneListModel::endChange(const ListChange& change)
{
    const auto reportEdited = [this](int first, int last) {
        emit dataChanged(index(first, 0), index(last, columnCount() - 1));
    };
    if (change.inserted > change.removed)
        endInsertRows();
    else if (change.removed > change.inserted)
        endRemoveRows();

    if (!change.edited.empty())
        reportEdited(change.edited.front(), change.edited.back());
    else if (const int replaced = std::min(change.removed, change.inserted); replaced > 0)
        reportEdited(change.first, change.first + replaced - 1);
}

} // namespace chiaro
