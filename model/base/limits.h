#pragma once

#include "model/base/error.h"

#include <QCoreApplication>

#include <cstdint>

/// The largest inputs that Chiaro accepts. It refuses larger ones at once, instead of running out of memory or time.
/// docs/limits.md lists them for users.
namespace chiaro {

/// It applies to each of a scene's lists: lights, objects, groups and cameras.
constexpr int maxItemsInList = 250'000;
/// Each use of an instanced mesh counts.
constexpr std::int64_t maxModelTriangles = 200'000'000;
constexpr int maxTexturePixelsPerSide = 16384;
/// This is several times the size of a document with the maximum number of lights.
constexpr std::int64_t maxDocumentBytes = 1'000'000'000;

/// Throws Error, naming the list's `key`, if it would hold too many items.
inline void checkListSize(const QString& key, std::size_t count)
{
    if (count > maxItemsInList)
        throw Error(QCoreApplication::translate("Limits", "%1: a scene can hold %2, not %3")
                        .arg(key, QString::number(maxItemsInList), QString::number(count)));
}

} // namespace chiaro
