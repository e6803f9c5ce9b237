#pragma once

#include "model/scene/property.h"

namespace chiaro {

template <typename Owner>
QStringList propertyKeys()
{
    QStringList keys;
    for (const Property<Owner>& property : properties<Owner>())
        keys << property.key;
    return keys;
}

/// Whether a setting's text stands for no file, no sun or no links.
inline bool meansNone(const QString& text)
{
    return text.isEmpty() || text == u"none" || text == u"null";
}

} // namespace chiaro
