#include "app/cli/common_options.h"
#include "model/io/document/json_text.h"
#include "model/trace/probe_text.h"

#include <QRect>
#include <QRegularExpression>

#include <array>

namespace chiaro::cli {
namespace {

QPoint chosenPixel(const QCommandLineParser& parser, QSize size)
{
    if (!parser.isSet("pixel"))
        throw UsageError(CliText::tr("--pixel X,Y is needed: the pixel to explain, counted from the top left"));
    const QString text = parser.value("pixel");
    const QRegularExpressionMatch match = QRegularExpression("^([0-9]{1,9}), *([0-9]{1,9})$").match(text);
    const QPoint pixel(match.captured(1).toInt(), match.captured(2).toInt());
    if (!match.hasMatch() || !QRect({}, size).contains(pixel))
        throw UsageError(CliText::tr("--pixel must be X,Y from 0,0 to %1,%2, not \"%3\"")
                             .arg(QString::number(size.width() - 1), QString::number(size.height() - 1), text));
    return pixel;
}

QStringList partMembers(const Scene& scene, PartRow row)
{
    const Object& object = scene.objects[row.object];
    return {jsonMember("object", jsonValue(object.name)),
            jsonMember("part", jsonValue(modelOf(object).parts[row.part].name))};
}

QString contributionAsJson(const Scene& scene, const LightContribution& contribution)
{
    // These are in the order of UnlitReason.
    constexpr std::array reasons{
        "", "off", "no surface", "dark", "out of range", "outside the cone", "facing away", "blocked", "absorbed"};
    QStringList members{jsonMember("name", jsonValue(scene.lights[contribution.light].name)),
                        jsonMember("color", jsonValue(contribution.color())),
                        jsonMember("ambient", jsonValue(contribution.ambient)),
                        jsonMember("diffuse", jsonValue(contribution.diffuse)),
                        jsonMember("specular", jsonValue(contribution.specular))};
    if (contribution.unlitReason != UnlitReason::None)
        members << jsonMember("reason", jsonValue(QString(reasons.at(std::size_t(contribution.unlitReason)))));
    if (contribution.unlitReason == UnlitReason::Blocked)
        members << jsonMember("blockedBy", jsonObject(partMembers(scene, contribution.blocker)));
    return jsonObject(members);
}

QString probeAsJson(const Scene& scene, const Probe& probe)
{
    QString surface = "null";
    if (const std::optional<Hit>& hit = probe.surface)
        surface = jsonObject(partMembers(scene, {hit->object, hit->part})
                             << jsonMember("position", jsonValue(hit->position))
                             << jsonMember("normal", jsonValue(hit->shadingNormal)));
    QStringList lights;
    for (const LightContribution& contribution : probe.lights)
        lights << contributionAsJson(scene, contribution);
    return jsonObject({jsonMember("color", jsonValue(probe.color)), jsonMember("emissive", jsonValue(probe.emission)),
                       jsonMember("background", jsonValue(probe.background)), jsonMember("surface", surface),
                       jsonMember("lights", jsonArray(lights))});
}

QString probeAsText(const Scene& scene, const Probe& probe)
{
    QStringList lines{CliText::tr("Colour: %1 (linear, before exposure)").arg(channelsText(probe.color))};
    if (const std::optional<Hit>& hit = probe.surface)
        lines << CliText::tr("Surface: %1, at (%2)")
                     .arg(partTitle(scene, {hit->object, hit->part}), channelsText(hit->position));
    const auto percent = [&](const glm::vec3& color) { return percentText(fractionOf(probe, color)); };
    const auto addLine = [&](const glm::vec3& color, const QString& text) {
        lines << percent(color).rightJustified(6) + "  " + text;
    };
    if (probe.background != glm::vec3(0) || !probe.surface)
        addLine(probe.background, CliText::tr("Background"));
    if (probe.emission != glm::vec3(0))
        addLine(probe.emission, CliText::tr("Emission"));
    for (const LightContribution& contribution : probe.lights) {
        QStringList facts;
        if (contribution.unlitReason == UnlitReason::None || contribution.ambient != glm::vec3(0))
            facts << CliText::tr("ambient %1").arg(percent(contribution.ambient));
        facts << (contribution.unlitReason == UnlitReason::None
                      ? CliText::tr("diffuse %1, specular %2")
                            .arg(percent(contribution.diffuse), percent(contribution.specular))
                      : unlitReasonText(scene, contribution));
        addLine(contribution.color(), scene.lights[contribution.light].name + ": " + facts.join(", "));
    }
    return lines.join('\n');
}

void runProbe(const QCommandLineParser& parser)
{
    const QSize size = pictureSize(parser);
    const QPoint pixel = chosenPixel(parser, size);
    const Scene scene = loadInputToDraw(parser);
    const Probe probe = probePixel(scene, RayScene(scene.objects), {chosenCamera(parser, scene, size), size}, pixel);
    printResult(parser.isSet("json") ? probeAsJson(scene, probe) : probeAsText(scene, probe));
}

} // namespace

Command probeCommand()
{
    return {"probe",
            "FILE --pixel X,Y",
            CliText::tr("Explain a pixel: what each light gives it, or why it gives nothing."),
            {{"pixel", CliText::tr("The pixel, counted from 0,0 at the top left."), "X,Y"},
             sizeOption(),
             cameraOption(),
             setOption(),
             jsonOption()},
            runProbe};
}

} // namespace chiaro::cli
