#pragma once

#include "model/scene/scene.h"

namespace chiaro {

/// A complete GLSL 3.30 fragment shader with the lighting equations that we run and the lights that shine.
QByteArray writeGlsl(const Scene& scene);

} // namespace chiaro
