#include "model/document/object_tree_model.h"

#include "model/document/object_model.h"

#include <algorithm>
#include <map>

namespace chiaro {

ObjectTreeModel::ObjectTreeModel(Document& document, QObject* parent) : QAbstractItemModel(parent), m_document(document)
{
    connect(&document, &Document::wasReset, this, &ObjectTreeModel::rebuild);
    connect(&document, &Document::changed, this, &ObjectTreeModel::follow);
    rebuild();
}

void ObjectTreeModel::setFilter(const QString& text)
{
    if (std::exchange(m_filter, text.trimmed()) != text.trimmed())
        rebuild();
}

bool ObjectTreeModel::passesFilter(int objectRow) const
{
    const Branch& branch = m_branches.at(objectRow);
    return !branch.parts->empty() || branch.object.name.contains(m_filter, Qt::CaseInsensitive);
}

// An index's internal id is 0 for an object. For a part, it is the row of its object plus one.
int ObjectTreeModel::objectRow(const QModelIndex& index)
{
    return index.internalId() == 0 ? index.row() : int(index.internalId()) - 1;
}

const NamedPart* ObjectTreeModel::partAt(const QModelIndex& index) const
{
    return index.internalId() == 0 ? nullptr : &m_branches.at(objectRow(index)).parts->at(index.row());
}

PartOverride ObjectTreeModel::overrideAt(const QModelIndex& index) const
{
    const NamedPart* part = partAt(index);
    return part ? ownOverrideOf(objectAt(index), part->name) : objectAt(index).whole;
}

QModelIndex ObjectTreeModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, quintptr(parent.isValid() ? parent.row() + 1 : 0))
                                         : QModelIndex();
}

QModelIndex ObjectTreeModel::parent(const QModelIndex& index) const
{
    return index.internalId() == 0 ? QModelIndex() : createIndex(objectRow(index), 0, quintptr(0));
}

int ObjectTreeModel::rowCount(const QModelIndex& parent) const
{
    if (!parent.isValid())
        return int(m_branches.size());
    return parent.internalId() == 0 ? int(m_branches.at(parent.row()).parts->size()) : 0;
}

QVariant ObjectTreeModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::EditRole))
        return {};
    const NamedPart* part = partAt(index);
    return part ? part->name : objectAt(index).name;
}

bool ObjectTreeModel::setData(const QModelIndex& index, const QVariant& data, int role)
{
    ObjectModel& names = m_document.objectModel();
    return index.isValid() && !partAt(index) && names.setData(names.index(index.row(), 0), data, role);
}

Qt::ItemFlags ObjectTreeModel::flags(const QModelIndex& index) const
{
    if (!index.isValid())
        return {};
    return QAbstractItemModel::flags(index) | (index.internalId() == 0 ? Qt::ItemIsEditable : Qt::ItemNeverHasChildren);
}

void ObjectTreeModel::rebuild()
{
    const auto fails = [this](const NamedPart& part) {
        return !part.name.contains(m_filter, Qt::CaseInsensitive) &&
               part.materials.filter(m_filter, Qt::CaseInsensitive).isEmpty();
    };
    beginResetModel();
    m_branches.clear();
    std::map<const Model*, decltype(Branch::parts)> listed;
    for (const Object& object : m_document.scene().objects) {
        const Model& model = modelOf(object);
        auto& parts = listed[&model];
        if (!parts) {
            std::vector<NamedPart> named = hasNamedParts(model) ? namedParts(model) : std::vector<NamedPart>();
            std::erase_if(named, fails);
            parts = std::make_shared<const std::vector<NamedPart>>(std::move(named));
        }
        m_branches.push_back({object, parts});
    }
    endResetModel();
}

void ObjectTreeModel::follow(const SceneChange& change)
{
    const std::vector<Object>& objects = m_document.scene().objects;
    const auto hasOtherModel = [&](int row) { return objects[row].source != m_branches[row].object.source; };
    if (change.objects.changesLength() || std::ranges::any_of(change.objects.edited, hasOtherModel)) {
        rebuild();
        return;
    }
    for (const int row : change.objects.edited) {
        const Object& now = objects[row];
        const Object before = std::exchange(m_branches[row].object, now);
        const QModelIndex branch = index(row, 0);
        if (before.name != now.name || before.shape != now.shape || before.whole != now.whole)
            emit dataChanged(branch, branch);
        if (const int parts = rowCount(branch); parts > 0 && (before.whole != now.whole || before.parts != now.parts))
            emit dataChanged(index(0, 0, branch), index(parts - 1, 0, branch));
    }
}

} // namespace chiaro
