#pragma once

#include "model/rays/ray_scene.h"
#include "model/scene/parts.h"
#include "viewport/tools/drag.h"

namespace chiaro {

/// The row of the light whose glowing shape the camera sees along `sight`, in front of `surface`. A light that is not
/// in the picture takes no clicks from what is behind it.
std::optional<int> glowingLightAt(const Scene& scene, const Ray& sight, const std::optional<Hit>& surface);

/// Adds the light to the selection, or takes it out.
void toggleLight(Document& document, int row);

/// The name of the part that was hit. The set is empty if its object has no named parts.
PartNames partAt(const Scene& scene, const Hit& hit);

/// Selects the part that was hit. With `extends`, it instead toggles that part within the object that is already
/// selected.
void selectSurface(Document& document, const Hit& hit, bool extends);

/// Draws a box from `press`, and at the end selects the lights whose icons are in it, hidden and crowded ones too.
/// Environments are left out, because their icons are not in the scene.
std::unique_ptr<Drag> dragSelectionBox(Document& document, const Projector& view, QPointF press, bool adds);

} // namespace chiaro
