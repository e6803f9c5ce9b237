#include "app/cli/common_options.h"
#include "model/io/document/document_format.h"
#include "model/io/document/json_text.h"
#include "model/scene/item_names.h"
#include "model/scene/light_links.h"
#include "model/scene/scene_assets.h"

#include <QDir>

namespace chiaro::cli {
namespace {

Bounds tightBounds(const Scene& scene)
{
    Bounds bounds;
    for (const Object& object : scene.objects)
        bounds.add(tightWorldBounds(object));
    return bounds;
}

QString infoAsJson(const LoadedScene& loaded, const Camera& camera)
{
    QStringList warnings;
    for (const QString& warning : loaded.warnings)
        warnings << jsonValue(warning);
    QStringList members{jsonMember("triangles", QString::number(triangleCount(loaded.scene))),
                        jsonMember("warnings", jsonArray(warnings))};
    if (const Bounds bounds = tightBounds(loaded.scene); !bounds.isEmpty())
        members << jsonMember(
            "bounds", jsonObject({jsonMember("min", jsonValue(bounds.min)), jsonMember("max", jsonValue(bounds.max))}));
    members << jsonMember("camera", jsonObject({jsonMember("position", jsonValue(camera.position)),
                                                jsonMember("target", jsonValue(camera.target)),
                                                jsonMember("fov", numberText(camera.fov))}));
    return printable(jsonObject(members + sceneMembers(loaded.scene, QDir::current())).split('\n'));
}

QString roundedText(const glm::vec3& vector, const QString& separator)
{
    return QStringList{QString::number(vector.x, 'g', 4), QString::number(vector.y, 'g', 4),
                       QString::number(vector.z, 'g', 4)}
        .join(separator);
}

QString summaryOf(const Object& object)
{
    return !object.source.isSet() ? valueText(findProperty<Object>(u"shape")->get(object)) : object.source.path;
}

/// The light's size and files, under their keys, as far as they apply and are set.
QStringList sizeAndFilesOf(const Light& light)
{
    QStringList facts;
    for (const char16_t* key : {u"shape", u"width", u"height", u"radius", u"angularDiameter", u"rotation"})
        if (const Property<Light>& row = *findProperty<Light>(key);
            row.appliesTo(light) && row.get(light) != Value(0.0f))
            facts << row.key + ' ' + valueText(row.get(light));
    for (const Property<Light>& row : properties<Light>()) {
        if (row.kind != ValueKind::File || !row.appliesTo(light))
            continue;
        if (const Asset& file = light.*lightFileField(row.assetKind).asset; file.isSet())
            facts << row.key + ' ' + (file.loaded ? file.path : CliText::tr("%1 (not read)").arg(file.path));
    }
    return facts;
}

QStringList referencesOf(const Light& light, const Scene& scene)
{
    QStringList facts;
    if (isSky(light) && !light.sun.isEmpty())
        facts << CliText::tr("following %1").arg(ItemNames(scene.lights).nameOf(light.sun));
    for (const auto& [key, list] : linkLists) {
        QStringList labels;
        for (const LightLink& link : light.*list)
            labels << linkLabel(scene, link);
        if (!labels.isEmpty())
            facts << key + " (" + labels.join(", ") + ')';
    }
    return facts;
}

QString summaryOf(const Light& light, const Scene& scene)
{
    QStringList facts{valueText(findProperty<Light>(u"type")->get(light)),
                      CliText::tr("intensity %1").arg(light.intensity)};
    if (hasPosition(light))
        facts << CliText::tr("at (%1)").arg(roundedText(light.position, ", "));
    if (hasDirection(light))
        facts << CliText::tr("towards (%1)").arg(roundedText(light.direction, ", "));
    facts << sizeAndFilesOf(light) << referencesOf(light, scene);
    if (!light.enabled)
        facts << CliText::tr("off");
    if (light.solo)
        facts << CliText::tr("solo");
    if (!light.group.isEmpty())
        facts << CliText::tr("in %1").arg(light.group);
    return facts.join(", ");
}

QString summaryOf(const LightGroup& group)
{
    const QString mix =
        CliText::tr("intensity %1, tint (%2)").arg(numberText(group.intensity), roundedText(group.tint, ", "));
    return group.enabled ? mix : mix + ", " + CliText::tr("off");
}

QString summaryOf(const Camera& camera)
{
    return CliText::tr("at (%1), looking at (%2)")
        .arg(roundedText(camera.position, ", "), roundedText(camera.target, ", "));
}

template <typename Item, typename... Context>
QStringList listing(const QString& heading, const std::vector<Item>& items, const Context&... context)
{
    QStringList lines{heading.arg(items.size())};
    for (const Item& item : items)
        lines << "  " + item.name + ": " + summaryOf(item, context...);
    return lines;
}

QString infoAsText(const LoadedScene& loaded, const Camera& camera)
{
    const Scene& scene = loaded.scene;
    QStringList lines{CliText::tr("Triangles: %1").arg(triangleCount(scene))};
    if (const Bounds bounds = tightBounds(scene); !bounds.isEmpty())
        lines << CliText::tr("Size: %1 m").arg(roundedText(bounds.max - bounds.min, " x "));
    lines << CliText::tr("Exposure: %1").arg(numberText(scene.look.exposure))
          << listing(CliText::tr("Objects: %1"), scene.objects)
          << listing(CliText::tr("Lights: %1"), scene.lights, scene);
    if (!scene.groups.empty())
        lines << listing(CliText::tr("Groups: %1"), scene.groups);
    lines << listing(CliText::tr("Cameras: %1"), scene.cameras)
          << CliText::tr("A render is taken %1").arg(summaryOf(camera));
    for (const QString& warning : loaded.warnings)
        lines << CliText::tr("Warning: %1").arg(warning);
    return printable(lines);
}

void runInfo(const QCommandLineParser& parser)
{
    const QSize size = pictureSize(parser);
    const LoadedScene loaded = loadInput(parser);
    const Camera camera = chosenCamera(parser, loaded.scene, size);
    printResult(parser.isSet("json") ? infoAsJson(loaded, camera) : infoAsText(loaded, camera));
}

} // namespace

Command infoCommand()
{
    return {"info",
            "FILE",
            CliText::tr("List the objects, lights and cameras, and anything that is missing."),
            {sizeOption(), cameraOption(), setOption(), jsonOption()},
            runInfo};
}

} // namespace chiaro::cli
