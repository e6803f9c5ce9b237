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

/// Replaces the file whole or not at all. Throws Error.
void saveDocument(const Scene& scene, const QString& path);

/// Appends the objects, lights, groups and cameras of `imported`, under names that `into` does not use yet.
/// A starter rig is left out if `into` has lights. The exposure adapts to first lights, and to blinding ones.
void mergeImported(Scene& into, const Scene& imported);

/// In lower case, without the dot.
QStringList modelSuffixes();

} // namespace chiaro
