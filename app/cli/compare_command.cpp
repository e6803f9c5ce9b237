#include "app/cli/common_options.h"
#include "app/cli/difference_report.h"
#include "app/cli/terminal_progress.h"
#include "model/base/messages.h"
#include "model/io/document/json_text.h"
#include "model/io/images/image_file.h"
#include "viewport/gl/headless_context.h"
#include "viewport/labels/comparison_image.h"
#include "viewport/layout/arranged_sides.h"
#include "viewport/layout/shown_sides.h"
#include "viewport/render/still.h"

#include <QFileInfo>

namespace chiaro::cli {
namespace {

struct ComparedSides {
    std::vector<Scene> scenes;
    std::vector<Camera> cameras;
    QStringList titles;
};

ViewLayout chosenLayout(const QCommandLineParser& parser)
{
    static const QHash<QString, ViewLayout> layouts{{"side-by-side", ViewLayout::SideBySide},
                                                    {"wipe", ViewLayout::Wipe},
                                                    {"difference", ViewLayout::Difference},
                                                    {"grid", ViewLayout::Grid}};
    const QString name = parser.value("layout");
    if (!layouts.contains(name))
        throw UsageError(CliText::tr("--layout must be side-by-side, wipe, difference or grid, not \"%1\"").arg(name));
    return layouts[name];
}

/// The figure that --fail-above names, and its limit.
struct DifferenceLimit {
    QString key;
    float ImageDifference::*figure;
    float maxValue;
};

std::vector<DifferenceLimit> chosenLimits(const QCommandLineParser& parser)
{
    static const QHash<QString, float ImageDifference::*> figures{
        {"meanDeltaE", &ImageDifference::meanDeltaE},
        {"maxDeltaE", &ImageDifference::maxDeltaE},
        {"changedFraction", &ImageDifference::changedFraction}};
    std::vector<DifferenceLimit> limits;
    for (const QString& text : parser.values("fail-above")) {
        const QString key = text.contains('=') ? text.section('=', 0, 0) : "meanDeltaE";
        bool isNumber = false;
        const float maxValue = text.mid(text.indexOf('=') + 1).toFloat(&isNumber);
        if (!figures.contains(key) || !isNumber || !std::isfinite(maxValue) || maxValue < 0)
            throw UsageError(CliText::tr("--fail-above must be a number from 0 up, alone or after meanDeltaE=, "
                                         "maxDeltaE= or changedFraction=, not \"%1\"")
                                 .arg(excerpt(text)));
        limits.push_back({key, figures[key], maxValue});
    }
    return limits;
}

ComparedSides chosenSides(const QCommandLineParser& parser, ViewLayout layout, QSize size)
{
    const std::vector settings{settingsOf(parser, "a"), settingsOf(parser, "b")};
    const Scene base = loadInputToDraw(parser);
    // The document's own comparison is not used when --a or --b changes something other than the ambient model, so that
    // the picture shows that change alone.
    const QStringList both = settings[0] + settings[1];
    const bool startsFromSides =
        !parser.isSet("against") &&
        (both.isEmpty() || std::ranges::any_of(both, [](const QString& s) { return s.startsWith(u"look.ambient="); }));
    ComparedSides sides{
        {base, base}, {}, QStringList(2, QFileInfo(parser.positionalArguments().constFirst()).fileName())};
    if (startsFromSides) {
        sides.scenes = shownScenes(base, layout);
        sides.titles = sideTitles(base, shownSides(base, layout));
    } else if (parser.isSet("against")) {
        sides.scenes[0] = loadInputToDraw(parser, parser.value("against"));
        sides.titles[0] = QFileInfo(parser.value("against")).fileName();
    }
    for (int side = 0; side < std::ssize(sides.scenes); ++side) {
        Scene& scene = sides.scenes[side];
        const QString other = side == 0 ? parser.value("against") : QString();
        if (side < 2 && !settings[side].isEmpty()) {
            scene = applySettings(parser, std::move(scene), settings[side], other);
            sides.titles[side] = settings[side].join(", ");
        }
        // Automatic framing uses the base scene, so that it does not follow an object that one side moves.
        sides.cameras.push_back(scene.cameras.empty() ? chosenCamera(parser, base, size)
                                                      : chosenCamera(parser, scene, size, other));
    }
    return sides;
}

std::vector<QImage> renderSides(const ComparedSides& sides, QSize size, StillFormat format)
{
    const Progress progress = terminalProgress();
    if (sides.cameras[0] == sides.cameras[1])
        return renderStills(sides.scenes, {sides.cameras[0], size, format}, progress);
    return {renderStill(sides.scenes[0], {sides.cameras[0], size, format}, partOf(progress, 0, 0.5f)).front(),
            renderStill(sides.scenes[1], {sides.cameras[1], size, format}, partOf(progress, 0.5f, 1)).front()};
}

ImageDifference differenceOfShown(const ComparedSides& sides, std::vector<QImage> pictures)
{
    for (int side = 0; side < 2; ++side)
        if (pictures[side].format() == QImage::Format_RGBX32FPx4)
            pictures[side] = displayedStill(pictures[side], sides.scenes[side].look);
    return measureDifference(pictures[0], pictures[1]);
}

void runCompare(const QCommandLineParser& parser)
{
    const std::vector<DifferenceLimit> limits = chosenLimits(parser);
    const bool onlyMeasures = !parser.isSet("output") && !limits.empty();
    const QString output = onlyMeasures ? QString() : outputPath(parser, imageSuffixes());
    const QSize size = pictureSize(parser);
    const ViewLayout layout = chosenLayout(parser);
    const bool linear = isLinearImagePath(output);
    if (linear && (layout == ViewLayout::Difference || parser.isSet("labels")))
        throw UsageError(CliText::tr("--layout difference and --labels hold no linear values: write a .png or .jpg"));
    if (layout == ViewLayout::Grid && (parser.isSet("a") || parser.isSet("b") || parser.isSet("against")))
        throw UsageError(CliText::tr("--layout grid has no sides A and B: use --set"));
    const ComparedSides sides = chosenSides(parser, layout, size);

    const HeadlessContext context;
    const std::vector<QImage> pictures = renderSides(sides, size, linear ? StillFormat::Linear : StillFormat::Display);
    const ImageDifference difference = differenceOfShown(sides, pictures);
    if (!onlyMeasures) {
        const bool isGrid = layout == ViewLayout::Grid;
        const QSize whole(size.width() * (isGrid || layout == ViewLayout::SideBySide ? 2 : 1),
                          size.height() * (isGrid ? 2 : 1));
        QImage image = layout == ViewLayout::Difference ? difference.map : arrangedSides(pictures, {layout}, whole);
        if (parser.isSet("labels"))
            labelComparison(image, {layout}, sides.titles, isGrid ? nullptr : &difference);
        saveImage(image, output);
    }
    printResult(parser.isSet("json") ? jsonObject(differenceMembers(difference)) : differenceText(difference));
    for (const auto& [key, figure, maxValue] : limits)
        if (difference.*figure > maxValue)
            throw Error(filePrefix(parser) + CliText::tr("%1 is %2, above the limit of %3")
                                                 .arg(key, numberText(difference.*figure), numberText(maxValue)));
}

} // namespace

Command compareCommand()
{
    return {"compare",
            "FILE -o OUT.png [--a KEY=VALUE]... [--b KEY=VALUE]...",
            CliText::tr("Draw two variants and measure how they differ: by default, flat and improved ambient."),
            {outputOption(CliText::tr("The picture: .png, .jpg or .exr. --size is that of each side.")),
             {"a", CliText::tr("Change a value on the left side only. Repeatable."), "KEY=VALUE"},
             {"b", CliText::tr("The same for the right side."), "KEY=VALUE"},
             {"layout", CliText::tr("side-by-side (the default), wipe, difference or grid."), "LAYOUT", "side-by-side"},
             {"labels", CliText::tr("Write the sides' names, the figures and the map's legend into the picture.")},
             {"against", CliText::tr("Take side A from another document or model, such as the last approved one."),
              "OTHER"},
             {"fail-above",
              CliText::tr("Exit with 1 if the mean difference is above LIMIT. maxDeltaE=LIMIT and "
                          "changedFraction=LIMIT check those. Repeatable."),
              "LIMIT"},
             sizeOption(),
             cameraOption(),
             setOption(),
             jsonOption()},
            runCompare};
}

} // namespace chiaro::cli
