#include "app/cli/common_options.h"
#include "model/io/document/document_format.h"
#include "model/io/document/json_text.h"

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

QString summaryOf(const Light& light)
{
    QStringList facts{valueText(findProperty<Light>(u"type")->get(light)),
                      CliText::tr("intensity %1").arg(light.intensity)};
    if (hasPosition(light))
        facts << CliText::tr("at (%1)").arg(roundedText(light.position, ", "));
    if (hasDirection(light))
        facts << CliText::tr("towards (%1)").arg(roundedText(light.direction, ", "));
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

template <typename Item>
QStringList listing(const QString& heading, const std::vector<Item>& items)
{
    QStringList lines{heading.arg(items.size())};
    for (const Item& item : items)
        lines << "  " + item.name + ": " + summaryOf(item);
    return lines;
}

QString infoAsText(const LoadedScene& loaded, const Camera& camera)
{
    const Scene& scene = loaded.scene;
    QStringList lines{CliText::tr("Triangles: %1").arg(triangleCount(scene))};
    if (const Bounds bounds = tightBounds(scene); !bounds.isEmpty())
        lines << CliText::tr("Size: %1 m").arg(roundedText(bounds.max - bounds.min, " x "));
    lines << CliText::tr("Exposure: %1").arg(numberText(scene.look.exposure))
          << listing(CliText::tr("Objects: %1"), scene.objects) << listing(CliText::tr("Lights: %1"), scene.lights);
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
