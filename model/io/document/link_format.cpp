#include "model/io/document/link_format.h"

#include "model/base/messages.h"
#include "model/io/document/json_checks.h"
#include "model/io/document/json_text.h"
#include "model/io/document/property_keys.h"
#include "model/scene/light_links.h"

#include <QJsonDocument>

namespace chiaro {
namespace {

UnknownKeys refuseUnknownKeys(const QJsonObject& json, const QString& prefix, const QStringList& known)
{
    for (const QString& key : json.keys())
        if (!known.contains(key))
            throw Error(IoText::tr("%1 is not a known key%2").arg(prefix + excerpt(key), didYouMean(key, known)));
    return {};
}

/// Names may hold slashes, so the object's is the longest start of the text that an object has.
LightLink linkFromPath(const QString& text, const Scene& scene, const ItemNames<Object>& objects)
{
    LightLink link;
    for (qsizetype end = text.size(); end > 0; end = text.lastIndexOf('/', end - 1)) {
        link = {objects.idOf(text.left(end)), text.mid(end + 1)};
        if (linkedObject(scene, link))
            break;
    }
    return link;
}

LightLinks linksFromPaths(const QString& text, const Scene& scene, const ItemNames<Object>& objects)
{
    // One name may hold commas.
    const LightLink whole = linkFromPath(text, scene, objects);
    if (const Object* object = linkedObject(scene, whole);
        object && (whole.part.isEmpty() || !object->source.isMissing()) && linkProblem(scene, whole).isEmpty())
        return {whole};
    LightLinks links;
    for (const QString& piece : text.split(','))
        links << linkFromPath(piece.trimmed(), scene, objects);
    return links;
}

} // namespace

LightLinks linksFromJson(const QString& key, const QJsonValue& json, const ItemNames<Object>& objects,
                         const UnknownKeyHandler& handleUnknown)
{
    LightLinks links;
    if (json.isNull())
        return links;
    for (const QJsonValue item : requireJsonList(key, json)) {
        const QString path = key + '[' + QString::number(links.size()) + ']';
        const QJsonObject link = requireJsonObject(path, item);
        const QString name = link["object"].toString();
        if (name.isEmpty())
            refuseJson(path + ".object", IoText::tr("the name of an object"), link["object"]);
        const ItemId id = requireJsonText(path + ".id", link["id"]);
        // An id only chooses among objects of that name, so that a name edited by hand takes effect.
        links << LightLink{!id.isEmpty() && objects.nameOf(id) == name ? id : objects.idOf(name),
                           link["part"].isNull() ? QString() : requireJsonText(path + ".part", link["part"]),
                           handleUnknown(link, path + '.', {"object", "part", "id"})};
    }
    return links;
}

LightLinks linksFromSetting(const QString& key, const QString& text, const Scene& scene)
{
    if (meansNone(text))
        return {};
    const ItemNames objects(scene.objects);
    QJsonParseError error;
    const QJsonDocument json = QJsonDocument::fromJson(text.toUtf8(), &error);
    if (json.isNull() && text.contains(u"\"object\""))
        throw Error(IoText::tr("%1 is not valid JSON (%2)").arg(key, error.errorString()));
    LightLinks links = json.isNull() ? linksFromPaths(text, scene, objects)
                                     : linksFromJson(key, json.isArray() ? QJsonValue(json.array()) : json.object(),
                                                     objects, refuseUnknownKeys);
    for (const LightLink& link : std::as_const(links))
        if (const QString problem = linkProblem(scene, link); !problem.isEmpty())
            throw Error(problem);
    return links;
}

QString linksText(const LightLinks& links, const ItemNames<Object>& objects)
{
    QStringList lines;
    for (const LightLink& link : links) {
        QStringList members{jsonMember("object", jsonText(objects.nameOf(link.object)))};
        if (!link.part.isEmpty())
            members << jsonMember("part", jsonText(link.part));
        if (objects.isAmbiguous(link.object))
            members << jsonMember("id", jsonText(link.object));
        lines << '{' + (members + unknownMembers(link.unknownKeys)).join(", ") + '}';
    }
    return jsonArray(lines);
}

} // namespace chiaro
