#include "app/cli/common_options.h"
#include "app/cli/terminal_progress.h"
#include "model/base/messages.h"
#include "model/fit/verdict.h"
#include "model/io/document/json_text.h"
#include "model/rays/ray_scene.h"

namespace chiaro::cli {
namespace {

QString ambientKey(const AmbientFit& fit)
{
    return findProperty<Look>(u"ambient")->choices.at(std::size_t(fit.model)).key;
}

QString verdictJson(const Scene& scene, const Verdict& verdict)
{
    QStringList ranking;
    for (const AmbientFit& fit : verdict.ranking) {
        QStringList lights;
        for (std::size_t row = 0; row < scene.lights.size(); ++row)
            lights << jsonObject({jsonMember("name", jsonValue(scene.lights[row].name)),
                                  jsonMember("ambient", jsonValue(fit.ambients[row]))});
        ranking << jsonObject({jsonMember("ambient", jsonValue(ambientKey(fit))),
                               jsonMember("ambientFloor", numberText(fit.ambientFloor)),
                               jsonMember("meanDeltaE", numberText(fit.meanDeltaE)),
                               jsonMember("meanDeltaEAtFloor", numberText(fit.meanDeltaEAtFloor)),
                               jsonMember("meanDeltaEAsSet", numberText(fit.meanDeltaEAsSet)),
                               jsonMember("lights", jsonArray(lights))});
    }
    return jsonObject({jsonMember("meanDeltaEWithoutAmbient", numberText(verdict.meanDeltaEWithoutAmbient)),
                       jsonMember("ranking", jsonArray(ranking))});
}

QString verdictTable(const Scene& scene, const Verdict& verdict)
{
    const auto line = [](const QStringList& cells) {
        QString text = cells.front().leftJustified(12);
        for (const QString& cell : cells.mid(1))
            text += cell.rightJustified(15);
        return text;
    };
    const auto figure = [](float value) { return QString::number(value, 'f', 2); };
    QStringList lines{CliText::tr("Mean CIEDE2000 from the reference:"),
                      line({{},
                            CliText::tr("best fit"),
                            CliText::tr("its floor"),
                            CliText::tr("at floor %1").arg(figure(scene.look.ambientFloor)),
                            CliText::tr("as set")})};
    for (const AmbientFit& fit : verdict.ranking)
        lines << line({ambientKey(fit), figure(fit.meanDeltaE),
                       fit.model == AmbientModel::Flat ? "-" : figure(fit.ambientFloor), figure(fit.meanDeltaEAtFloor),
                       figure(fit.meanDeltaEAsSet)});
    lines << line({CliText::tr("no ambient"), figure(verdict.meanDeltaEWithoutAmbient)}) << verdictText(verdict);
    return lines.join('\n');
}

void runVerdict(const QCommandLineParser& parser)
{
    const QString output = parser.isSet("output") ? outputPath(parser, {"chiaro"}) : QString();
    const QSize size = pictureSize(parser);
    Scene scene = loadInputToDraw(parser);
    const Camera camera = chosenCamera(parser, scene, size);
    const Verdict verdict = withErrorPrefix(filePrefix(parser), [&] {
        return judgeAmbientModels(scene, RayScene(scene.objects), camera, float(size.width()) / float(size.height()),
                                  terminalProgress());
    });
    const QString report = parser.isSet("json") ? verdictJson(scene, verdict) : verdictTable(scene, verdict);
    if (!output.isEmpty()) {
        applyFit(scene, verdict.ranking.front());
        saveDocument(scene, output);
    }
    printResult(report);
}

} // namespace

Command verdictCommand()
{
    return {"verdict",
            "FILE [-o OUT.chiaro]",
            CliText::tr("Rank the ambient models by how near each can come to the path-traced reference."),
            {outputOption(CliText::tr("Write the document with the best fit applied.")), sizeOption(), cameraOption(),
             setOption(), jsonOption()},
            runVerdict};
}

} // namespace chiaro::cli
