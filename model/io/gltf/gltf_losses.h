#pragma once

#include "model/scene/scene.h"

namespace chiaro {

/// One sentence or two for each kind of light that glTF lacks and the scene uses. It names the first few such lights.
QStringList gltfLosses(const Scene& scene);

} // namespace chiaro
