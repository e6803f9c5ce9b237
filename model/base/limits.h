#pragma once

#include "model/base/error.h"

#include <QCoreApplication>

#include <cstdint>

/// What Chiaro refuses at once, instead of running out of memory or time. docs/limits.md states each.
namespace chiaro {

/// Of a scene's lights, and of its objects, groups and cameras.
constexpr int maxItemsInList = 250'000;
/// Each use of an instanced mesh counts.
constexpr std::int64_t maxModelTriangles = 200'000'000;
constexpr int maxTexturePixelsPerSide = 16384;
/// Several times what the most lights take when saved.
constexpr std::int64_t maxDocumentBytes = 1'000'000'000;

/// Throws Error, naming the list's `key`, if it would hold too many items.
inline void checkListSize(const QString& key, std::size_t count)
{
    if (count > maxItemsInList)
        throw Error(QCoreApplication::translate("Limits", "%1: a scene can hold %2, not %3")
                        .arg(key, QString::number(maxItemsInList), QString::number(count)));
}

} // namespace chiaro
