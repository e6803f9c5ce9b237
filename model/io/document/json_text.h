#pragma once

#include "model/scene/property.h"

class QJsonValue;

namespace chiaro {

// These functions build JSON from pieces of text. QJsonDocument would sort the keys, spread each vector over five lines
// and write 0.1f as 0.10000000149011612.

/// Writes the value on one line.
QString jsonText(const QJsonValue& value);

/// Writes the value on one line, with each number in its shortest form.
QString jsonValue(const Value& value);

/// `key` must need no escaping.
QString jsonMember(const QString& key, const QString& text);

/// One member for each of the keys.
QStringList unknownMembers(const UnknownKeys& keys);

/// These two put each item on a line of its own.
QString jsonObject(const QStringList& members);
QString jsonArray(const QStringList& items);

} // namespace chiaro
