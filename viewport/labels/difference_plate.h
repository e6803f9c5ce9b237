#pragma once

#include "model/io/images/image_difference.h"

class QPainter;

namespace chiaro {

/// Paints a panel with the difference figures, in the painter's font, at the bottom of a picture of `size`.
/// `withLegend` adds the colour scale of the difference map above them.
void paintDifferencePlate(QPainter& painter, QSize size, const ImageDifference& difference, bool withLegend);

} // namespace chiaro
