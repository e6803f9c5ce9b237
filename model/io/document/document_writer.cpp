#include "model/io/document/document_format.h"

#include "model/io/document/json_text.h"
#include "model/io/document/link_format.h"
#include "model/io/document/source_path.h"
#include "model/scene/light_links.h"
#include "model/scene/parts.h"

#include <QJsonValue>

namespace chiaro {
namespace {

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
QStringList propertyMembers(const Owner& owner)
{
    QStringList members;
    for (const Property<Owner>& property : properties<Owner>())
        members << propertyMember(property, owner);
    return members;
}

template <typename Owner>
QString ownerText(const Owner& owner)
{
    return jsonObject(propertyMembers(owner) + trailingMembers(owner));
}

QStringList editMembers(const MaterialEdits& edits)
{
    QStringList members;
    for (const Property<MaterialEdits>& property : properties<MaterialEdits>())
        if (property.get(edits) != Value())
            members << propertyMember(property, edits);
    return members;
}

QString partsText(const Object& object)
{
    QStringList names = object.parts.keys();
    names.sort();
    QStringList members;
    for (const QString& name : names) {
        const PartOverride part = object.parts[name];
        members << jsonText(name) + ": " +
                       jsonObject(propertyMembers(part) + editMembers(part.material) + trailingMembers(part));
    }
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
    members << editMembers(object.whole.material);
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

/// An area light states its shape and size even at their defaults, since it means little without them.
bool isSaved(const Property<Light>& property, const Light& light)
{
    static const Light defaults;
    static const QStringList sizeKeys{"shape", "width", "height", "radius"};
    return property.isSavedAtDefault || property.get(light) != property.get(defaults) ||
           (hasSurface(light) && property.appliesTo(light) && sizeKeys.contains(property.key));
}

QString lightsText(const std::vector<Light>& lights, const ItemNames<Object>& objects, const QDir& folder)
{
    const ItemNames lightNames(lights);
    return listText(lights, [&](const Light& light) {
        QStringList members;
        for (const Property<Light>& property : properties<Light>()) {
            if (!isSaved(property, light))
                continue;
            Value value = property.get(light);
            if (property.kind == ValueKind::File)
                value = writtenSource(std::get<QString>(value), folder);
            else if (property.role == PropertyRole::Sun)
                value = lightNames.referenceTo(light.sun);
            members << jsonMember(property.key, jsonValue(value));
        }
        for (const auto& [key, list] : linkLists)
            if (!(light.*list).isEmpty())
                members << jsonMember(key, linksText(light.*list, objects));
        return jsonObject(members + trailingMembers(light));
    });
}

QString comparisonText(const Comparison& comparison)
{
    const QStringList sides{jsonMember("a", ownerText(comparison.a)), jsonMember("b", ownerText(comparison.b))};
    return jsonObject(sides + unknownMembers(comparison.unknownKeys));
}

QString variantText(const Variant& variant, const ItemNames<Object>& objects, const QDir& folder)
{
    QStringList members = propertyMembers(variant);
    members << jsonMember("lights", lightsText(variant.lighting->lights, objects, folder))
            << jsonMember("groups", listText(variant.lighting->groups, ownerText<LightGroup>));
    return jsonObject(members + unknownMembers(variant.unknownKeys));
}

} // namespace

QStringList sceneMembers(const Scene& scene, const QDir& folder)
{
    const ItemNames objects(scene.objects);
    QStringList members{
        jsonMember("objects", listText(scene.objects, [&](const Object& item) { return objectText(item, folder); })),
        jsonMember("lights", lightsText(scene.lights, objects, folder)),
        jsonMember("groups", listText(scene.groups, ownerText<LightGroup>)),
        jsonMember("cameras", listText(scene.cameras, ownerText<Camera>)),
        jsonMember("look", ownerText(scene.look)),
        jsonMember("comparison", comparisonText(scene.comparison)),
        jsonMember("variants",
                   listText(scene.variants, [&](const Variant& item) { return variantText(item, objects, folder); })),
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
