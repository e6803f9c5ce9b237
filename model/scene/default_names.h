#pragma once

#include "model/base/messages.h"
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
    return !object.source.isSet() ? findProperty<Object>(u"shape")->choices.at(std::size_t(object.shape)).label
                                  : QFileInfo(object.source.path).completeBaseName();
}

inline QString defaultName(const LightGroup& /*group*/)
{
    return IoText::tr("Group");
}

inline QString defaultName(const Camera& /*camera*/)
{
    return IoText::tr("Camera");
}

inline QString defaultName(const Variant& /*variant*/)
{
    return IoText::tr("Variant");
}

/// Gives each unnamed item a free name for its kind, such as "Spot 2".
template <typename Item>
void nameTheUnnamed(std::vector<Item>& items)
{
    UniqueNames names(items);
    for (Item& item : items)
        if (item.name.isEmpty())
            item.name = names.claim(defaultName(item));
}

/// Groups and variants are referred to by name, so theirs must differ. Throws Error, naming the `list`.
template <typename Item>
void requireDistinctNames(const std::vector<Item>& items, const QString& list = "groups")
{
    UniqueNames names;
    for (std::size_t i = 0; i < items.size(); ++i)
        if (names.claim(items[i].name) != items[i].name)
            throw Error(IoText::tr("%1[%2].name: another %3 is named \"%4\" already")
                            .arg(list, QString::number(i), defaultName(items[i]).toLower(), excerpt(items[i].name)));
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
