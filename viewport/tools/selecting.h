#pragma once

#include "model/rays/ray_scene.h"
#include "model/scene/parts.h"
#include "viewport/tools/drag.h"

namespace chiaro {

/// Adds the light to the selection, or takes it out.
void toggleLight(Document& document, int row);

/// The part that was hit; none if its object is all one part.
PartNames partAt(const Scene& scene, const Hit& hit);

/// Selects the part that was hit. If it `extends`, that only adds to the selected parts of the same object, or takes
/// one out.
void selectSurface(Document& document, const Hit& hit, bool extends);

/// Draws a box from `press`, and at the end selects the lights whose icons are in it, hidden and crowded ones too.
std::unique_ptr<Drag> dragSelectionBox(Document& document, const Projector& view, QPointF press, bool adds);

} // namespace chiaro
