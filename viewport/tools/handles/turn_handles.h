#pragma once

#include "viewport/tools/handles/light_knobs.h"

namespace chiaro {

class RayScene;

/// Adds the knob for the light's roll, or the ring for an environment's rotation. `rays` may be null.
void addTurnHandles(const LightKnobs& knobs, const RayScene* rays);

/// Turns an environment as its icon is dragged sideways. Returns null if it has no rotation.
std::unique_ptr<Drag> dragEnvironmentIcon(Document& document, QPointF press, int row);

} // namespace chiaro
