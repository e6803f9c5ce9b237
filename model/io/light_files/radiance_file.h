#pragma once

#include "model/base/progress.h"
#include "model/shading/light_image.h"

class QIODevice;

namespace chiaro {

/// Reads a Radiance .hdr picture as an environment. Throws Error with the cause, or whatever `progress` throws.
///
/// stb is not used, since it never returns from a file that is cut off, and needs the whole picture in memory.
LightImage readRadiance(QIODevice& file, const Progress& progress);

} // namespace chiaro
