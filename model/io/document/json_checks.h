#pragma once

#include <QJsonArray>
#include <QJsonObject>

/// Each of these throws an Error that names the key and says what it must be.
namespace chiaro {

[[noreturn]] void refuseJson(const QString& key, const QString& expected, const QJsonValue& found);

QJsonObject requireJsonObject(const QString& key, const QJsonValue& json);

/// An absent list counts as an empty one.
QJsonArray requireJsonList(const QString& key, const QJsonValue& json);

/// Absent text counts as empty text.
QString requireJsonText(const QString& key, const QJsonValue& json);

} // namespace chiaro
