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

} // namespace chiaro
