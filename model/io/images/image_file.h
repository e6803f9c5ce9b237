#pragma once

#include "model/base/progress.h"

#include <QImage>
#include <QStringList>

namespace chiaro {

/// Writes the format that the suffix names, replacing the file atomically. Throws Error, or whatever `progress` throws.
void saveImage(const QImage& image, const QString& path, const Progress& progress = ignoreProgress);

/// Whether the format holds linear values, so that the image should be rendered as StillFormat::Linear.
bool isLinearImagePath(const QString& path);

/// The suffixes that saveImage() can write, in lower case and without the dot.
QStringList imageSuffixes();

} // namespace chiaro
