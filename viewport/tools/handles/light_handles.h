#pragma once

#include "viewport/tools/handles/handle.h"

namespace chiaro {

class SceneRays;

/// Adds the knobs on a light's guides: its aim, cone angles, range, size and roll, or an environment's rotation.
void addLightHandles(Handles& handles, Document& document, int row, const Projector& view, SceneRays& rays);

} // namespace chiaro
