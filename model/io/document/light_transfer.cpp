#include "model/io/document/light_transfer.h"

#include "model/io/document/document_format.h"
#include "model/scene/default_names.h"
#include "model/scene/names.h"

#include <QDir>

namespace chiaro {

QByteArray lightsDocument(const Scene& scene, const std::vector<int>& rows)
{
    Scene chosen;
    QSet<QString> used;
    for (const int row : rows)
        used.insert(chosen.lights.emplace_back(scene.lights.at(row)).group);
    for (const LightGroup& group : scene.groups)
        if (used.contains(group.name))
            chosen.groups.push_back(group);
    return writeDocument(chosen, QDir());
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
    std::vector<int> rows;
    for (int row = first; row < std::ssize(into.lights); ++row) {
        Light& light = into.lights[row];
        light.group = newNames.value(light.group);
        light.solo = false; // A solo light would switch off the lights that are already there.
        rows.push_back(row);
    }
    return rows;
}

} // namespace chiaro
