#pragma once

#include "model/scene/item_id.h"

#include <QMultiHash>

namespace chiaro {

/// Translates between the ids by which a scene refers to the lights or objects of one list, and the names by which the
/// user and the files do. What the list lacks keeps one text for both. The list must not change while this is in use.
template <typename Item>
class ItemNames {
public:
    explicit ItemNames(const std::vector<Item>& items) : m_items(items) {}

    QString nameOf(const ItemId& id) const { return index().names.value(id, id); }

    /// Among items of the same name it takes the one whose id is that name, or else the first.
    ItemId idOf(const QString& name) const
    {
        return index().ids.contains(name, name) ? name : index().ids.value(name, name);
    }

    /// Whether the name alone could stand for another item.
    bool isAmbiguous(const ItemId& id) const
    {
        return index().ids.count(nameOf(id)) > (index().names.contains(id) ? 1 : 0);
    }

    /// One text that idOf() turns back into the id: the name, or the id itself where the name would lead elsewhere.
    QString referenceTo(const ItemId& id) const { return idOf(nameOf(id)) == id ? nameOf(id) : id; }

private:
    struct Index {
        QHash<ItemId, QString> names;
        QMultiHash<QString, ItemId> ids;
    };

    /// Most scenes refer to nothing, so it is built on first use.
    const Index& index() const
    {
        if (m_index.names.isEmpty()) {
            // QMultiHash returns the last insertion first.
            for (auto item = m_items.rbegin(); item != m_items.rend(); ++item) {
                m_index.names.insert(item->id, item->name);
                m_index.ids.insert(item->name, item->id);
            }
        }
        return m_index;
    }

    const std::vector<Item>& m_items;
    mutable Index m_index;
};

} // namespace chiaro
