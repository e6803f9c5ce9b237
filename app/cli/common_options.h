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

/// The file's path and a colon, to put before a message about FILE or about an `other` file.
QString filePrefix(const QCommandLineParser& parser, const QString& other = {});

/// Applies settings to the scene of FILE or of an `other` file, and reads the files that they name. Throws Error, also
/// if -o names a file that the result reads.
Scene applySettings(const QCommandLineParser& parser, Scene scene, const QStringList& settings,
                    const QString& other = {});

/// Loads FILE, or an `other` file in its place, and applies --set. Throws Error if -o names a file that it reads.
LoadedScene loadInput(const QCommandLineParser& parser, const QString& other = {});

/// Like loadInput(), but also prints the warnings.
Scene loadInputAndWarn(const QCommandLineParser& parser, const QString& other = {});

/// Like loadInputAndWarn(), but fails if a model is missing, since the picture would be wrong.
Scene loadInputToDraw(const QCommandLineParser& parser, const QString& other = {});

/// The camera that --camera names, or else the scene's default. Errors name `other` instead of FILE if it is given.
Camera chosenCamera(const QCommandLineParser& parser, const Scene& scene, QSize size, const QString& other = {});

} // namespace chiaro::cli
