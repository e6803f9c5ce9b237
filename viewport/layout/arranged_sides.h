#pragma once

#include "viewport/layout/presentation.h"

#include <QImage>

namespace chiaro {

/// Composes one image of `size` with each side in its pane. Each of `sides` must have the size of its pane's picture.
QImage arrangedSides(const std::vector<QImage>& sides, const Presentation& presentation, QSize size);

} // namespace chiaro
