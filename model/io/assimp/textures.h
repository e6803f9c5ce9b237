#pragma once

#include "model/io/assimp/assimp_reader.h"

#include <QHash>
#include <QImage>

namespace chiaro {

/// Decodes the embedded and external images that materials refer to, once each, and returns them as RGBA8888 by
/// reference. An unreadable image is null. Adds the files to `model.files`, and the failures to `model.missingFiles`.
QHash<QString, QImage> loadTextures(const SourceFile& file, const QStringList& references, Model& model,
                                    const Progress& progress);

} // namespace chiaro
