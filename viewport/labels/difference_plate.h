#pragma once

#include "model/io/images/image_difference.h"

class QPainter;

namespace chiaro {

/// Paints the figures, in the painter's font, at the bottom of a picture of `size`; over them, if asked, the map's
/// legend.
void paintDifferencePlate(QPainter& painter, QSize size, const ImageDifference& difference, bool withLegend);

} // namespace chiaro
