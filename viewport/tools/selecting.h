#pragma once

#include "viewport/tools/drag.h"

namespace chiaro {

/// Adds the light to the selection, or takes it out.
void toggleLight(Document& document, int row);

/// Draws a box from `press`, and at the end selects the lights whose icons are in it, hidden and crowded ones too.
std::unique_ptr<Drag> dragSelectionBox(Document& document, const Projector& view, QPointF press, bool adds);

} // namespace chiaro
