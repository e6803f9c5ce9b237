#pragma once

#include "model/io/assimp/assimp_reader.h"

#include <QHash>
#include <QImage>

namespace chiaro {

/// The RGBA8888 images that materials refer to, embedded or in files, by reference. Each is decoded once.
/// One that cannot be had is null. Each joins the `model`'s files or its missing files.
QHash<QString, QImage> loadTextures(const SourceFile& file, QStringList references, Model& model,
                                    const Progress& progress);

} // namespace chiaro
