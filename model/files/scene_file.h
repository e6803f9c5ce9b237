#pragma once

#include "model/base/progress.h"
#include "model/io/document/document_format.h"

#include <QStringList>

namespace chiaro {

/// Reads a document, or makes a scene of a model file with its lights and cameras. `path` may be a Qt resource.
/// An object whose model cannot be read stays, unloaded, with a warning. Runs on any thread.
/// Throws Error, naming the file, or whatever `progress` throws.
LoadedScene loadScene(const QString& path, const Progress& progress = ignoreProgress);

bool isDocumentPath(const QString& path);

/// Like writeDocument(), but reads the result back, and throws Error if it would not open.
QByteArray readableDocument(const Scene& scene, const QDir& folder);

/// Replaces the file atomically. Throws Error, also if it would not open again or if the scene reads that file.
void saveDocument(const Scene& scene, const QString& path);

/// Appends the objects, lights, groups and cameras of `imported`, under names that `into` does not use yet. A starter
/// rig is left out if `into` has lights. The exposure adapts if the new lights are the scene's first, or far too
/// bright. A model in survey coordinates lines up with any from the same survey.
void mergeImported(Scene& into, const Scene& imported);

/// The suffixes of the model formats that can be read, in lower case and without the dot.
QStringList modelSuffixes();

} // namespace chiaro
