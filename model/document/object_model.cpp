#include "model/document/object_model.h"

#include "model/document/scene_edits.h"

namespace chiaro {

ObjectModel::ObjectModel(Document& document) : SceneListModel(document, &SceneChange::objects) {}

int ObjectModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(scene().objects.size());
}

int ObjectModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : 1;
}

QVariant ObjectModel::data(const QModelIndex& index, int role) const
{
    if (index.isValid() && (role == Qt::DisplayRole || role == Qt::EditRole))
        return scene().objects.at(index.row()).name;
    return {};
}

bool ObjectModel::setData(const QModelIndex& index, const QVariant& data, int role)
{
    const Property<Object>& name = *findProperty<Object>(u"name");
    return index.isValid() && role == Qt::EditRole && tryEdit(editText(name), [&](Scene& edited) {
               editValue(edited, edited.objects.at(index.row()), name, data.toString());
           });
}

Qt::ItemFlags ObjectModel::flags(const QModelIndex& index) const
{
    return SceneListModel::flags(index).setFlag(Qt::ItemIsEditable, index.isValid());
}

} // namespace chiaro
