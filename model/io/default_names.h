#pragma once

#include "model/io/messages.h"
#include "model/scene/names.h"
#include "model/scene/property.h"

#include <QFileInfo>

namespace chiaro {

inline QString defaultName(const Light& light)
{
    return findProperty<Light>(u"type")->choices.at(std::size_t(light.type)).label;
}

inline QString defaultName(const Object& object)
{
    return object.source.isEmpty() ? findProperty<Object>(u"shape")->choices.at(std::size_t(object.shape)).label
                                   : QFileInfo(object.source).completeBaseName();
}

inline QString defaultName(const LightGroup& /*group*/)
{
    return IoText::tr("Group");
}

inline QString defaultName(const Camera& /*camera*/)
{
    return IoText::tr("Camera");
}

/// Names each unnamed item for what it is, keeping clear of the names that are there.
template <typename Item>
void nameTheUnnamed(std::vector<Item>& items)
{
    UniqueNames names(items);
    for (Item& item : items)
        if (item.name.isEmpty())
            item.name = names.claim(defaultName(item));
}

/// Lights refer to a group by its name, so two groups cannot share one. Throws Error.
inline void requireDistinctNames(const std::vector<LightGroup>& groups)
{
    UniqueNames names;
    for (std::size_t i = 0; i < groups.size(); ++i)
        if (names.claim(groups[i].name) != groups[i].name)
            throw Error(IoText::tr("groups[%1].name: another group is named \"%2\" already")
                            .arg(QString::number(i), excerpt(groups[i].name)));
}

/// Appends `items`, numbering those whose names are taken.
template <typename Item>
void appendWithUniqueNames(std::vector<Item>& list, const std::vector<Item>& items)
{
    UniqueNames names(list);
    for (Item item : items) {
        item.name = names.claim(item.name.isEmpty() ? defaultName(item) : item.name);
        list.push_back(std::move(item));
    }
}

} // namespace chiaro
