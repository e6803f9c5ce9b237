#pragma once

#include "viewport/tools/handles/handle.h"

namespace chiaro {

class SceneRays;

/// Adds the knobs on a light's guides: a spot's aim target and two cone angles, and the range.
void addLightHandles(Handles& handles, Document& document, int row, const Projector& view, SceneRays& rays);

} // namespace chiaro
