#pragma once

#include "model/scene/scene.h"

#include <QStringList>

namespace chiaro {

/// The scene's assets, with the buffers, material libraries and textures that they read or have tried to read.
QStringList filesReadBy(const Scene& scene);

/// Throws Error if `output` is one of the `inputs`, by whatever name or link. Call it before writing any file.
void checkNotAnInput(const QString& output, const QStringList& inputs);

/// The real paths of the files that the scene's visible models read from outside the folders of the model and the
/// document. A model from a stranger can name any private file, so the user must agree before an export embeds these.
/// `documentPath` is empty for an untitled document.
QStringList outsideFiles(const Scene& scene, const QString& documentPath);

} // namespace chiaro
