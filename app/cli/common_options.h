#pragma once

#include "app/cli/command.h"
#include "model/files/scene_file.h"

#include <QSize>

namespace chiaro::cli {

QCommandLineOption outputOption(const QString& description);
QCommandLineOption setOption();
QCommandLineOption jsonOption();
QCommandLineOption sizeOption();
QCommandLineOption cameraOption();

/// The path after -o, which must end in one of the `suffixes`.
QString outputPath(const QCommandLineParser& parser, const QStringList& suffixes);

QSize pictureSize(const QCommandLineParser& parser);

/// The KEY=VALUE pairs after each use of `option`.
QStringList settingsOf(const QCommandLineParser& parser, const QString& option);

/// What stands before a message about FILE.
QString filePrefix(const QCommandLineParser& parser, const QString& other = {});

/// FILE, or an `other` file in its place, with --set applied.
LoadedScene loadInput(const QCommandLineParser& parser, const QString& other = {});

/// The same, with the warnings printed.
Scene loadInputAndWarn(const QCommandLineParser& parser, const QString& other = {});

/// The same, but fails if a model is missing, since the picture would be wrong.
Scene loadInputToDraw(const QCommandLineParser& parser, const QString& other = {});

/// The camera that --camera names, else the scene's default. The scene is that of FILE, or of an `other` file.
Camera chosenCamera(const QCommandLineParser& parser, const Scene& scene, QSize size, const QString& other = {});

} // namespace chiaro::cli
