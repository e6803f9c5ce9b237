#pragma once

#include "model/scene/error.h"
#include "model/scene/scene.h"

#include <QCoreApplication>

#include <cstdint>

/// What Chiaro refuses at once, instead of running out of memory or time. docs/limits.md states each.
namespace chiaro {

/// Of a scene's lights, and of its objects, groups and cameras.
constexpr int mostItemsInList = 250'000;
/// Each use of an instanced mesh counts.
constexpr std::int64_t mostModelTriangles = 200'000'000;
constexpr int mostTexturePixelsPerSide = 16384;
/// Several times what the most lights take when saved.
constexpr std::int64_t mostDocumentBytes = 1'000'000'000;

/// Throws Error, naming the list's `key`, if it would hold too many items.
inline void checkListSize(const QString& key, std::size_t count)
{
    if (count > mostItemsInList)
        throw Error(QCoreApplication::translate("Limits", "%1: a scene can hold %2, not %3")
                        .arg(key, QString::number(mostItemsInList), QString::number(count)));
}

inline void checkListSizes(const Scene& scene)
{
    checkListSize("objects", scene.objects.size());
    checkListSize("lights", scene.lights.size());
    checkListSize("groups", scene.groups.size());
    checkListSize("cameras", scene.cameras.size());
}

} // namespace chiaro
