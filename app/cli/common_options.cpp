#include "app/cli/common_options.h"

#include "model/base/file_access.h"
#include "model/base/messages.h"
#include "model/files/input_files.h"
#include "model/files/setting_files.h"
#include "model/lights/light_mix.h"
#include "viewport/render/still.h"

#include <QRegularExpression>

namespace chiaro::cli {
namespace {

QString inputPath(const QCommandLineParser& parser, const QString& other)
{
    return other.isNull() ? parser.positionalArguments().constFirst() : other;
}

void checkOutputSpares(const QCommandLineParser& parser, const QString& input, const Scene& scene)
{
    const QStringList given = parser.optionNames();
    if (!given.contains("o") && !given.contains("output"))
        return;
    const QString output = parser.value("output");
    QStringList inputs = filesReadBy(scene);
    if (!isDocumentPath(output)) // A document may be updated in place.
        inputs << input;
    checkNotAnInput(output, inputs);
}

} // namespace

QCommandLineOption outputOption(const QString& description)
{
    return {{"o", "output"}, description, "OUT"};
}

QCommandLineOption setOption()
{
    return {
        "set",
        CliText::tr(
            "Change a value first, as in look.ambient=flat, lights.Key.position=1,2,3, "
            "lights.Key.gobo=leaves.png, lights.Key.only=Floor,House/Roof or objects.Floor.roughness=0.2. Repeatable."),
        "KEY=VALUE"};
}

QCommandLineOption jsonOption()
{
    return {"json", CliText::tr("Print one JSON object.")};
}

QCommandLineOption sizeOption()
{
    return {"size", CliText::tr("The picture's size in pixels (1280x720)."), "WxH", "1280x720"};
}

QCommandLineOption cameraOption()
{
    return {"camera", CliText::tr("One of the cameras, or \"view\" for where the editor stood at the last save."),
            "NAME"};
}

QString outputPath(const QCommandLineParser& parser, const QStringList& suffixes)
{
    QString path = parser.value("output");
    const QString endings = '.' + suffixes.join(", .");
    if (!parser.isSet("output"))
        throw UsageError(CliText::tr("-o OUT is needed: the file to write (%1)").arg(endings));
    if (!suffixes.contains(suffixOf(path)))
        throw UsageError(CliText::tr("-o %1: this command writes only %2").arg(path, endings));
    return path;
}

QSize pictureSize(const QCommandLineParser& parser)
{
    const QString text = parser.value("size");
    const QRegularExpressionMatch match = QRegularExpression("^([0-9]+)[xX]([0-9]+)$").match(text);
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (size.isEmpty() || std::max(size.width(), size.height()) > maxStillPixelsPerSide)
        throw UsageError(CliText::tr("--size must be WxH, each from 1 to %1, not \"%2\"")
                             .arg(QString::number(maxStillPixelsPerSide), text));
    return size;
}

QStringList settingsOf(const QCommandLineParser& parser, const QString& option)
{
    QStringList settings = parser.values(option);
    for (const QString& setting : settings)
        if (!setting.contains('='))
            throw UsageError(CliText::tr("--%1 must be followed by KEY=VALUE, not \"%2\"").arg(option, setting));
    return settings;
}

QString filePrefix(const QCommandLineParser& parser, const QString& other)
{
    return inputPath(parser, other) + ": ";
}

Scene applySettings(const QCommandLineParser& parser, Scene scene, const QStringList& settings, const QString& other)
{
    const QString input = inputPath(parser, other);
    Scene changed = withErrorPrefix(filePrefix(parser, other),
                                    [&] { return withSettings(std::move(scene), settings, fileOpenerFor(input)); });
    checkOutputSpares(parser, input, changed);
    return changed;
}

LoadedScene loadInput(const QCommandLineParser& parser, const QString& other)
{
    const QStringList settings = settingsOf(parser, "set");
    LoadedScene loaded = loadScene(inputPath(parser, other));
    if (settings.isEmpty()) {
        checkOutputSpares(parser, inputPath(parser, other), loaded.scene);
    } else {
        const Scene before = std::exchange(loaded.scene, applySettings(parser, loaded.scene, settings, other));
        loaded.warnings = warningsAfterSettings(loaded.warnings, before, loaded.scene);
    }
    if (const int solo = LightMix(loaded.scene).soloCount(); solo > 0)
        loaded.warnings
            << CliText::tr("solo is on: only %1 of %2 lights shine").arg(solo).arg(loaded.scene.lights.size());
    return loaded;
}

Scene loadInputAndWarn(const QCommandLineParser& parser, const QString& other)
{
    LoadedScene loaded = loadInput(parser, other);
    for (const QString& warning : loaded.warnings)
        printProblem(filePrefix(parser, other) + CliText::tr("warning: %1").arg(warning));
    return std::move(loaded.scene);
}

Scene loadInputToDraw(const QCommandLineParser& parser, const QString& other)
{
    Scene scene = loadInputAndWarn(parser, other);
    for (std::size_t i = 0; i < scene.objects.size(); ++i)
        if (const Object& object = scene.objects[i]; object.source.isMissing())
            throw Error(filePrefix(parser, other) +
                        CliText::tr("objects[%1].source: the picture would be wrong without %2")
                            .arg(QString::number(i), object.source.path));
    return scene;
}

Camera chosenCamera(const QCommandLineParser& parser, const Scene& scene, QSize size, const QString& other)
{
    if (!parser.isSet("camera"))
        return defaultCamera(scene, float(size.width()) / float(size.height()));
    std::vector<Camera> cameras = scene.cameras;
    if (scene.view)
        cameras.emplace_back(*scene.view).name = "view";
    const QString wanted = parser.value("camera");
    QStringList names;
    for (const Camera& camera : cameras) {
        if (camera.name == wanted)
            return camera;
        names << '"' + camera.name + '"';
    }
    const QString known = names.isEmpty() ? CliText::tr("none") : excerpt(names.join(", "));
    throw Error(filePrefix(parser, other) + CliText::tr("no camera is named \"%1\"; it has %2").arg(wanted, known));
}

} // namespace chiaro::cli
