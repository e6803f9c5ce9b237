#include "model/io/document/json_checks.h"

#include "model/base/messages.h"
#include "model/io/document/json_text.h"

namespace chiaro {

void refuseJson(const QString& key, const QString& expected, const QJsonValue& found)
{
    if (found.isUndefined())
        throw Error(IoText::tr("%1 is missing: it must be %2").arg(key, expected));
    throw Error(IoText::tr("%1 must be %2, not %3").arg(key, expected, excerpt(jsonText(found))));
}

QJsonObject requireJsonObject(const QString& key, const QJsonValue& json)
{
    if (!json.isObject())
        refuseJson(key, IoText::tr("an object in { }"), json);
    return json.toObject();
}

QJsonArray requireJsonList(const QString& key, const QJsonValue& json)
{
    if (!json.isArray() && !json.isUndefined())
        refuseJson(key, IoText::tr("a list in [ ]"), json);
    return json.toArray();
}

QString requireJsonText(const QString& key, const QJsonValue& json)
{
    if (!json.isString() && !json.isUndefined())
        refuseJson(key, IoText::tr("text"), json);
    return json.toString();
}

} // namespace chiaro
