#include "model/scene/light_links.h"

#include "model/base/messages.h"

#include <algorithm>

namespace chiaro {
namespace {

/// Finding the nearest name is slow, and a longer list would not be read.
constexpr int maxLinkWarnings = 50;

QStringList partNamesOf(const Object& object)
{
    QStringList names;
    for (const Part& part : modelOf(object).parts)
        names << part.name;
    names.removeDuplicates();
    return names;
}

QString unknownObjectText(const Scene& scene, const QString& name)
{
    QStringList names;
    for (const Object& object : scene.objects)
        names << object.name;
    return IoText::tr("no object is named \"%1\"%2").arg(excerpt(name), didYouMean(name, names));
}

QString problemWith(const Scene& scene, const Object* object, const LightLink& link)
{
    if (!object)
        return unknownObjectText(scene, link.object);
    const std::vector<Part>& parts = modelOf(*object).parts;
    if (link.part.isEmpty() || object->source.isMissing() ||
        std::ranges::find(parts, link.part, &Part::name) != parts.end())
        return {};
    return IoText::tr("%1 has no part named \"%2\"%3")
        .arg(excerpt(object->name), excerpt(link.part), didYouMean(link.part, partNamesOf(*object)));
}

} // namespace

bool covers(const LightLinks& links, const ItemId& object, const QString& part)
{
    return std::ranges::any_of(links, [&](const LightLink& link) {
        return link.object == object && (link.part.isEmpty() || link.part == part);
    });
}

bool shinesOn(const Light& light, const ItemId& object, const QString& part)
{
    return (light.only.isEmpty() || covers(light.only, object, part)) && !covers(light.except, object, part);
}

void setListed(LightLinks& links, const Object& object, const PartNames& parts, bool listed)
{
    const auto isOfObject = [&](const LightLink& link) { return link.object == object.id; };
    const bool holdsWhole = covers(links, object.id, {});
    if (parts.isEmpty()) {
        if (!listed || !holdsWhole)
            links.removeIf(isOfObject);
        if (listed && !holdsWhole)
            links << LightLink{object.id};
        return;
    }
    if (!listed) {
        if (holdsWhole) {
            links.removeIf(isOfObject);
            for (const QString& name : partNamesOf(object))
                if (!name.isEmpty())
                    links << LightLink{object.id, name};
        }
        links.removeIf([&](const LightLink& link) { return isOfObject(link) && parts.contains(link.part); });
        return;
    }
    QStringList names = parts.values();
    names.sort();
    for (const QString& name : names)
        if (!covers(links, object.id, name))
            links << LightLink{object.id, name};
}

void adoptLinks(Scene& scene, const Object& renamed)
{
    if (renamed.name.isEmpty() || linkedObject(scene, {renamed.name}))
        return;
    const auto isWaiting = [&](const LightLink& link) { return link.object == renamed.name; };
    changeLightsAndVariants(
        scene,
        [&](const Light& light) {
            return std::ranges::any_of(light.only, isWaiting) || std::ranges::any_of(light.except, isWaiting);
        },
        [&](Light& light) {
            for (const auto& [key, list] : linkLists)
                for (LightLink& link : light.*list)
                    if (isWaiting(link))
                        link.object = renamed.id;
        });
}

const Object* linkedObject(const Scene& scene, const LightLink& link)
{
    const auto found = std::ranges::find(scene.objects, link.object, &Object::id);
    return found == scene.objects.end() ? nullptr : &*found;
}

QString linkLabel(const Scene& scene, const LightLink& link)
{
    const Object* object = linkedObject(scene, link);
    const QString& name = object ? object->name : link.object;
    return link.part.isEmpty() ? name : name + " / " + link.part;
}

QString linkProblem(const Scene& scene, const LightLink& link)
{
    return problemWith(scene, linkedObject(scene, link), link);
}

QString sunProblem(const Scene& scene, const ItemId& sun)
{
    QStringList names;
    QString wanted = sun;
    for (const Light& light : scene.lights) {
        if (light.id == sun && isSun(light))
            return {};
        if (light.id == sun)
            wanted = light.name;
        else if (isSun(light))
            names << light.name;
    }
    return IoText::tr("no directional light is named \"%1\"%2").arg(excerpt(wanted), didYouMean(wanted, names));
}

QStringList linkWarnings(const Scene& scene)
{
    QHash<ItemId, const Object*> objects;
    if (std::ranges::any_of(scene.lights, hasLinks))
        for (const Object& object : scene.objects)
            objects.insert(object.id, &object);
    QStringList warnings;
    QSet<std::pair<ItemId, QString>> seenLinks;
    QSet<ItemId> seenSuns;
    for (const Light& light : scene.lights) {
        // Thousands of lights may share one mistake, so only the first is named.
        const auto warnOnce = [&](auto& seen, const auto& what, const QString& key, const auto& findProblem) {
            if (seen.contains(what) || warnings.size() >= maxLinkWarnings)
                return;
            seen.insert(what);
            if (const QString problem = findProblem(); !problem.isEmpty())
                warnings << "lights." + excerpt(light.name) + '.' + key + ": " + problem;
        };
        for (const auto& [key, list] : linkLists)
            for (const LightLink& link : light.*list)
                warnOnce(seenLinks, std::pair(link.object, link.part), key,
                         [&] { return problemWith(scene, objects.value(link.object), link); });
        if (isSky(light) && !light.sun.isEmpty())
            warnOnce(seenSuns, light.sun, "sun", [&] { return sunProblem(scene, light.sun); });
    }
    return warnings;
}

} // namespace chiaro
