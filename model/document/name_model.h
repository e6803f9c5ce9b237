#pragma once

#include "model/document/scene_edits.h"
#include "model/document/scene_list_model.h"

namespace chiaro {

/// An item model with a row for each name in one of the scene's lists. Setting a name makes an undo step.
template <typename Item>
class NameModel : public SceneListModel {
public:
    NameModel(Document& document, std::vector<Item> Scene::*list, ListChange SceneChange::*change)
        : SceneListModel(document, change), m_list(list)
    {
    }

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : int((scene().*m_list).size());
    }

    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : 1; }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (index.isValid() && (role == Qt::DisplayRole || role == Qt::EditRole))
            return (scene().*m_list).at(index.row()).name;
        return {};
    }

    bool setData(const QModelIndex& index, const QVariant& data, int role) override
    {
        const Property<Item>& name = *findProperty<Item>(u"name");
        return index.isValid() && role == Qt::EditRole && tryEdit(editText(name), [&](Scene& edited) {
                   editValue(edited, (edited.*m_list).at(index.row()), name, data.toString());
               });
    }

    Qt::ItemFlags flags(const QModelIndex& index) const override
    {
        return SceneListModel::flags(index).setFlag(Qt::ItemIsEditable, index.isValid());
    }

private:
    std::vector<Item> Scene::*m_list;
};

} // namespace chiaro
