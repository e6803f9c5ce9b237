#include "model/io/document/json_text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace chiaro {
namespace {

QString indentedBlock(QChar open, const QStringList& items, QChar close)
{
    if (items.isEmpty())
        return QString(open) + close;
    return open + ("\n  " + items.join(",\n").split('\n').join("\n  ")) + '\n' + close;
}

} // namespace

QString jsonText(const QJsonValue& value)
{
    QJsonArray wrapped;
    wrapped.append(value);
    QString text = QString::fromUtf8(QJsonDocument(wrapped).toJson(QJsonDocument::Compact)).sliced(1).chopped(1);
    // Qt drops an unescaped byte order mark when it reads one at the start of a string.
    return text.replace(QChar::ByteOrderMark, u"\\ufeff"_qs);
}

QString jsonValue(const Value& value)
{
    if (const auto* text = std::get_if<QString>(&value))
        return jsonText(*text);
    if (std::holds_alternative<glm::vec3>(value))
        return '[' + valueText(value).replace(',', ", ") + ']';
    return std::holds_alternative<std::monostate>(value) ? "null" : valueText(value);
}

QString jsonMember(const QString& key, const QString& text)
{
    return '"' + key + "\": " + text;
}

QStringList unknownMembers(const UnknownKeys& keys)
{
    QStringList members;
    const QJsonObject json = keys.isEmpty() ? QJsonObject() : QJsonDocument::fromJson(keys).object();
    for (auto member = json.begin(); member != json.end(); ++member)
        members << jsonText(member.key()) + ": " + jsonText(member.value());
    return members;
}

QString jsonObject(const QStringList& members)
{
    return indentedBlock('{', members, '}');
}

QString jsonArray(const QStringList& items)
{
    return indentedBlock('[', items, ']');
}

} // namespace chiaro
