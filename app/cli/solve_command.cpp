#include "app/cli/common_options.h"
#include "app/cli/terminal_progress.h"
#include "model/base/messages.h"
#include "model/files/input_files.h"
#include "model/fit/solve.h"
#include "model/io/document/json_text.h"
#include "model/rays/ray_scene.h"

#include <QElapsedTimer>
#include <QRegularExpression>

namespace chiaro::cli {
namespace {

TargetPixel targetOfPin(const QString& text, QSize size)
{
    static const QRegularExpression form(R"(^([0-9]{1,6}),([0-9]{1,6})=#?([0-9a-fA-F]{6})\z)");
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        throw UsageError(CliText::tr("--pin must be X,Y=RRGGBB, not \"%1\"").arg(excerpt(text)));
    const QPoint pixel(match.captured(1).toInt(), match.captured(2).toInt());
    if (!QRect({}, size).contains(pixel))
        throw UsageError(
            CliText::tr("--pin %1 lies outside the %2x%3 picture").arg(text).arg(size.width()).arg(size.height()));
    return {pixel, match.captured(3).toUInt(nullptr, 16) | qRgb(0, 0, 0)};
}

QString solutionJson(const Solution& solution, qint64 milliseconds)
{
    QStringList lights;
    for (const Light& light : solution.lights)
        lights << jsonObject({jsonMember("name", jsonValue(light.name)),
                              jsonMember("intensity", numberText(light.intensity)),
                              jsonMember("color", jsonValue(light.color))});
    return jsonObject({jsonMember("rmsDeltaEBefore", numberText(solution.rmsDeltaEBefore)),
                       jsonMember("rmsDeltaE", numberText(solution.rmsDeltaE)),
                       jsonMember("maxDeltaE", numberText(solution.maxDeltaE)),
                       jsonMember("solveMs", QString::number(milliseconds)), jsonMember("lights", jsonArray(lights))});
}

QString solutionReport(const Scene& scene, const Solution& solution)
{
    QStringList lines;
    for (std::size_t row = 0; row < scene.lights.size(); ++row) {
        const Light& before = scene.lights[row];
        const Light& after = solution.lights[row];
        if (before == after)
            continue;
        lines << CliText::tr("%1: intensity %2 -> %3")
                     .arg(after.name, QString::number(before.intensity, 'g', 4),
                          QString::number(after.intensity, 'g', 4));
        if (before.color != after.color)
            lines.back() += CliText::tr(", color %1").arg(valueText(glm::round(1000.0f * after.color) / 1000.0f));
    }
    lines << CliText::tr("CIEDE2000 from the target (root mean square): %1 before, %2 after; largest %3.")
                 .arg(solution.rmsDeltaEBefore, 0, 'f', 2)
                 .arg(solution.rmsDeltaE, 0, 'f', 2)
                 .arg(solution.maxDeltaE, 0, 'f', 2);
    return lines.join('\n');
}

void runSolve(const QCommandLineParser& parser)
{
    const QString output = parser.isSet("output") ? outputPath(parser, {"chiaro"}) : QString();
    if (parser.isSet("target") == parser.isSet("pin"))
        throw UsageError(CliText::tr("solve needs either --target PICTURE or --pin X,Y=RRGGBB"));
    if (parser.isSet("target") && parser.isSet("size"))
        throw UsageError(CliText::tr("--size is for --pin: with --target, the picture gives the size"));
    QSize size = pictureSize(parser);
    std::vector<TargetPixel> targets;
    for (const QString& pin : parser.values("pin"))
        targets.push_back(targetOfPin(pin, size));
    checkNotAnInput(output, parser.values("target"));
    Scene scene = loadInputToDraw(parser);
    const QImage target = parser.isSet("target") ? loadPaintOver(parser.value("target")) : QImage();

    QElapsedTimer timer;
    timer.start();
    if (!target.isNull()) {
        size = target.size();
        targets = targetPixelsOf(target);
    }
    const Projector view(chosenCamera(parser, scene, size), size);
    const Solution solution = withErrorPrefix(filePrefix(parser), [&] {
        return solveLights(scene, RayScene(scene.objects), view, targets,
                           parser.isSet("colors") ? SolveFor::Colors : SolveFor::Intensities, terminalProgress());
    });
    const QString report =
        parser.isSet("json") ? solutionJson(solution, timer.elapsed()) : solutionReport(scene, solution);
    if (!output.isEmpty()) {
        scene.lights = solution.lights;
        saveDocument(scene, output);
    }
    printResult(report);
}

} // namespace

Command solveCommand()
{
    return {"solve",
            "FILE (--target PICTURE | --pin X,Y=RRGGBB...) [-o OUT.chiaro]",
            CliText::tr("Find the intensities that make the picture match a paint-over or some pinned colours."),
            {outputOption(CliText::tr("Write the document with the solved lights.")),
             {"target", CliText::tr("A painted-over render through the same camera."), "PICTURE"},
             {"pin", CliText::tr("A pixel, from the top left, and the sRGB colour that it should have. Repeatable."),
              "X,Y=RRGGBB"},
             {"colors", CliText::tr("Solve the lights' colours too.")},
             sizeOption(),
             cameraOption(),
             setOption(),
             jsonOption()},
            runSolve};
}

} // namespace chiaro::cli
