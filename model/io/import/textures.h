#pragma once

#include "model/io/import/assimp_reader.h"

#include <QHash>
#include <QImage>

namespace chiaro {

/// The RGBA8888 images that materials refer to, embedded or in files, by reference. Each is decoded once.
/// One that cannot be had is null, with a warning.
QHash<QString, QImage> loadTextures(const SourceFile& file, QStringList references, QStringList& filesRead,
                                    QStringList& warnings, const Progress& progress);

} // namespace chiaro
