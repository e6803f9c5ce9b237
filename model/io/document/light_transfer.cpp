#include "model/io/document/light_transfer.h"

#include "model/io/document/document_format.h"
#include "model/scene/default_names.h"
#include "model/scene/item_names.h"
#include "model/scene/light_links.h"
#include "model/scene/names.h"

#include <QDir>

namespace chiaro {
namespace {

template <typename Translate>
void translateLinks(Light& light, const Translate& translate)
{
    for (const auto& [key, list] : linkLists)
        for (LightLink& link : light.*list)
            link.object = translate(link.object);
}

/// The lights from the row `first` on are copies of `from`. A sky among them follows the copy of its sun if there is
/// one, and otherwise the light of that name.
void findSuns(std::vector<Light>& lights, int first, const std::vector<Light>& from)
{
    if (std::ranges::all_of(from, &ItemId::isEmpty, &Light::sun))
        return;
    assignIds(lights);
    QHash<ItemId, ItemId> copies;
    for (std::size_t i = 0; i < from.size(); ++i)
        copies.insert(from[i].id, lights[first + i].id);
    const ItemNames names(lights);
    for (auto light = lights.begin() + first; light != lights.end(); ++light)
        if (!light->sun.isEmpty())
            light->sun = copies.value(light->sun, names.idOf(light->sun));
}

} // namespace

QByteArray lightsDocument(const Scene& scene, const std::vector<int>& rows)
{
    Scene chosen;
    QSet<QString> used;
    for (const int row : rows)
        used.insert(chosen.lights.emplace_back(scene.lights.at(row)).group);
    for (const LightGroup& group : scene.groups)
        if (used.contains(group.name))
            chosen.groups.push_back(group);
    // The objects and the other lights stay behind, so only their names can stand for them.
    QSet<ItemId> copied;
    for (const Light& light : chosen.lights)
        copied.insert(light.id);
    const ItemNames objects(scene.objects);
    const ItemNames lights(scene.lights);
    for (Light& light : chosen.lights) {
        translateLinks(light, [&](const ItemId& id) { return objects.referenceTo(id); });
        if (!light.sun.isEmpty() && !copied.contains(light.sun))
            light.sun = lights.referenceTo(light.sun);
    }
    return writeDocument(chosen, QDir::root());
}

LoadedScene readLightsDocument(const QByteArray& bytes)
{
    if (bytes.trimmed().isEmpty())
        throw Error(IoText::tr("there is no text"));
    LoadedScene loaded = readDocument(bytes, QDir());
    if (loaded.scene.lights.empty())
        throw Error(IoText::tr("the document's list of lights is empty"));
    return loaded;
}

std::vector<int> appendLights(Scene& into, const Scene& from)
{
    QHash<QString, LightGroup> present;
    for (const LightGroup& group : into.groups)
        present.insert(group.name, group);
    UniqueNames groupNames(into.groups);
    QHash<QString, QString> newNames;
    for (const LightGroup& group : from.groups) {
        QString& name = newNames[group.name] = group.name;
        if (present.value(name) != group)
            name = into.groups.emplace_back(group).name = groupNames.claim(name);
    }

    const int first = int(into.lights.size());
    appendWithUniqueNames(into.lights, from.lights);
    findSuns(into.lights, first, from.lights);
    const ItemNames objectsThere(from.objects);
    const ItemNames objectsHere(into.objects);
    std::vector<int> rows;
    for (int row = first; row < std::ssize(into.lights); ++row) {
        Light& light = into.lights[row];
        light.group = newNames.value(light.group);
        translateLinks(light, [&](const ItemId& id) { return objectsHere.idOf(objectsThere.referenceTo(id)); });
        light.solo = false; // A solo light would switch off the lights that are already there.
        rows.push_back(row);
    }
    return rows;
}

} // namespace chiaro
