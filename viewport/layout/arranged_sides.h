#pragma once

#include "viewport/layout/presentation.h"

#include <QImage>

namespace chiaro {

/// One image of `size` with each side in its pane. Each of `sides` has the size of its pane's picture.
QImage arrangedSides(const std::vector<QImage>& sides, const Presentation& presentation, QSize size);

} // namespace chiaro
