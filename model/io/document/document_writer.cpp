#include "model/io/document/document_format.h"

#include "model/io/document/json_text.h"
#include "model/io/document/source_path.h"
#include "model/scene/parts.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace chiaro {
namespace {

QStringList unknownMembers(const UnknownKeys& keys)
{
    QStringList members;
    const QJsonObject json = keys.isEmpty() ? QJsonObject() : QJsonDocument::fromJson(keys).object();
    for (auto member = json.begin(); member != json.end(); ++member)
        members << jsonText(member.key()) + ": " + jsonText(member.value());
    return members;
}

template <typename Owner>
QString propertyMember(const Property<Owner>& property, const Owner& owner)
{
    return jsonMember(property.key, jsonValue(property.get(owner)));
}

/// The members that follow the properties. An id that equals the name is left out, since the reader defaults to that.
template <typename Owner>
QStringList trailingMembers(const Owner& owner)
{
    QStringList members;
    if constexpr (requires { owner.id; })
        if (!owner.id.isEmpty() && owner.id != owner.name)
            members << jsonMember("id", jsonText(owner.id));
    return members + unknownMembers(owner.unknownKeys);
}

template <typename Owner>
QString ownerText(const Owner& owner)
{
    QStringList members;
    for (const Property<Owner>& property : properties<Owner>())
        members << propertyMember(property, owner);
    return jsonObject(members + trailingMembers(owner));
}

QString partsText(const Object& object)
{
    QStringList names = object.parts.keys();
    names.sort();
    QStringList members;
    for (const QString& name : names)
        members << jsonText(name) + ": " + ownerText(object.parts[name]);
    return jsonObject(members);
}

QString relinksText(const Relinks& relinks, const QDir& folder)
{
    QStringList members;
    for (auto link = relinks.begin(); link != relinks.end(); ++link)
        members << jsonText(link.key()) + ": " + jsonText(writtenSource(link.value(), folder));
    members.sort();
    return jsonObject(members);
}

QString objectText(const Object& object, const QDir& folder)
{
    QStringList members;
    for (const Property<Object>& property : properties<Object>()) {
        if (property.key == u"origin" && !object.origin)
            continue;
        const bool givesWay = property.key == u"shape" && object.source.isSet();
        members << (givesWay ? jsonMember("source", jsonText(writtenSource(object.source.path, folder)))
                             : propertyMember(property, object));
    }
    if (!object.source.relinks.isEmpty())
        members << jsonMember("relinks", relinksText(object.source.relinks, folder));
    if (object.material)
        members << jsonMember("material", ownerText(*object.material));
    if (!object.parts.isEmpty())
        members << jsonMember("parts", partsText(object));
    return jsonObject(members + trailingMembers(object));
}

template <typename Item, typename ToText>
QString listText(const std::vector<Item>& items, const ToText& toText)
{
    QStringList texts;
    for (const Item& item : items)
        texts << toText(item);
    return jsonArray(texts);
}

QString comparisonText(const Comparison& comparison)
{
    const QStringList sides{jsonMember("a", ownerText(comparison.a)), jsonMember("b", ownerText(comparison.b))};
    return jsonObject(sides + unknownMembers(comparison.unknownKeys));
}

QString variantText(const Variant& variant)
{
    QStringList members;
    for (const Property<Variant>& property : properties<Variant>())
        members << propertyMember(property, variant);
    members << jsonMember("lights", listText(variant.lighting->lights, ownerText<Light>))
            << jsonMember("groups", listText(variant.lighting->groups, ownerText<LightGroup>));
    return jsonObject(members + unknownMembers(variant.unknownKeys));
}

} // namespace

QStringList sceneMembers(const Scene& scene, const QDir& folder)
{
    QStringList members{
        jsonMember("objects", listText(scene.objects, [&](const Object& item) { return objectText(item, folder); })),
        jsonMember("lights", listText(scene.lights, ownerText<Light>)),
        jsonMember("groups", listText(scene.groups, ownerText<LightGroup>)),
        jsonMember("cameras", listText(scene.cameras, ownerText<Camera>)),
        jsonMember("look", ownerText(scene.look)),
        jsonMember("comparison", comparisonText(scene.comparison)),
        jsonMember("variants", listText(scene.variants, variantText)),
    };
    if (scene.view)
        members << jsonMember("view", ownerText(*scene.view));
    return members;
}

QByteArray writeDocument(const Scene& scene, const QDir& folder)
{
    const QStringList header{jsonMember("format", jsonText("chiaro")),
                             jsonMember("version", jsonText(documentVersion))};
    return jsonObject(header + sceneMembers(scene, folder) + unknownMembers(scene.unknownKeys)).toUtf8() + '\n';
}

} // namespace chiaro
