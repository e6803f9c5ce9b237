#include "app/cli/common_options.h"
#include "app/cli/difference_report.h"
#include "model/io/image_file.h"
#include "model/io/json_text.h"
#include "model/io/messages.h"
#include "model/io/settings.h"
#include "model/scene/comparison.h"
#include "viewport/gl/headless_context.h"
#include "viewport/render/arranged_sides.h"
#include "viewport/render/still.h"

#include <array>

namespace chiaro::cli {
namespace {

struct Side {
    Scene scene;
    Camera camera;
};

/// Nothing for the map of differences.
std::optional<ViewLayout> chosenLayout(const QCommandLineParser& parser)
{
    const QString name = parser.value("layout");
    if (name == u"side-by-side")
        return ViewLayout::SideBySide;
    if (name == u"wipe")
        return ViewLayout::Wipe;
    if (name == u"difference")
        return std::nullopt;
    throw UsageError(CliText::tr("--layout must be side-by-side, wipe or difference, not \"%1\"").arg(name));
}

std::array<Side, 2> chosenSides(const QCommandLineParser& parser, QSize size)
{
    const QStringList settingsA = settingsOf(parser, "a");
    const QStringList settingsB = settingsOf(parser, "b");
    const Scene base = loadInputToDraw(parser);
    // Someone who compares another setting wants to see that difference alone.
    const QStringList both = settingsA + settingsB;
    const bool comparesAmbient =
        both.isEmpty() || std::ranges::any_of(both, [](const QString& s) { return s.startsWith(u"look.ambient="); });
    const auto side = [&](const ComparisonSide& saved, const QStringList& settings) {
        Scene scene = comparesAmbient ? sceneOf(base, saved) : base;
        scene = withErrorPrefix(filePrefix(parser), [&] { return withSettings(std::move(scene), settings); });
        // An automatic framing must not follow an object that one side moves.
        const Camera camera = chosenCamera(parser, scene.cameras.empty() ? base : scene, size);
        return Side{std::move(scene), camera};
    };
    return {side(base.comparison.a, settingsA), side(base.comparison.b, settingsB)};
}

std::vector<QImage> renderSides(const std::array<Side, 2>& sides, QSize size, StillFormat format)
{
    const auto& [a, b] = sides;
    if (a.camera == b.camera)
        return renderStills(std::array{a.scene, b.scene}, {a.camera, size, format});
    return {renderStill(a.scene, {a.camera, size, format}).front(),
            renderStill(b.scene, {b.camera, size, format}).front()};
}

QImage arranged(const std::vector<QImage>& pictures, ViewLayout layout)
{
    const QSize side = pictures.front().size();
    return arrangedSides(pictures, {.layout = layout},
                         {side.width() * (layout == ViewLayout::SideBySide ? 2 : 1), side.height()});
}

void runCompare(const QCommandLineParser& parser)
{
    const QString output = outputPath(parser, imageSuffixes());
    const QSize size = pictureSize(parser);
    const std::optional<ViewLayout> layout = chosenLayout(parser);
    if (!layout && isLinearImagePath(output))
        throw UsageError(CliText::tr("--layout difference holds no linear values: write a .png or .jpg"));
    const std::array<Side, 2> sides = chosenSides(parser, size);

    const HeadlessContext context;
    std::vector<QImage> pictures = renderSides(sides, size, StillFormat::Display);
    const ImageDifference difference = measureDifference(pictures[0], pictures[1]);
    if (isLinearImagePath(output))
        pictures = renderSides(sides, size, StillFormat::Linear);
    saveImage(layout ? arranged(pictures, *layout) : difference.map, output);
    printResult(parser.isSet("json") ? jsonObject(differenceMembers(difference)) : differenceText(difference));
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
             {"layout", CliText::tr("side-by-side (the default), wipe or difference."), "LAYOUT", "side-by-side"},
             sizeOption(),
             cameraOption(),
             setOption(),
             jsonOption()},
            runCompare};
}

} // namespace chiaro::cli
