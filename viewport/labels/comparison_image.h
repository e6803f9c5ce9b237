#pragma once

#include "viewport/layout/presentation.h"

#include <QImage>
#include <QStringList>

namespace chiaro {

struct ImageDifference;

/// Paints the panes' titles and dividers into a displayed picture, and the figures if there are any. It needs a
/// QGuiApplication, for the fonts.
void labelComparison(QImage& image, const Presentation& presentation, const QStringList& titles,
                     const ImageDifference* difference);

} // namespace chiaro
