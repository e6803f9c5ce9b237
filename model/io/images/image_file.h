#pragma once

#include "model/base/progress.h"

#include <QImage>
#include <QStringList>

namespace chiaro {

/// Writes the format that the suffix names, replacing the file whole or not at all.
/// Throws Error, or whatever `progress` throws.
void saveImage(const QImage& image, const QString& path, const Progress& progress = ignoreProgress);

/// Whether the format holds linear values, so that the image should be rendered as StillFormat::Linear.
bool isLinearImagePath(const QString& path);

/// In lower case, without the dot.
QStringList imageSuffixes();

} // namespace chiaro
