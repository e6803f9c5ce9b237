#pragma once

#include "model/scene/scene.h"

namespace chiaro {

/// Returns a complete GLSL 3.30 fragment shader that holds Chiaro's own lighting equations and the lights that shine.
QByteArray writeGlsl(const Scene& scene);

} // namespace chiaro
