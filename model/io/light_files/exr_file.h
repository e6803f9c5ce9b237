#pragma once

#include "model/base/progress.h"
#include "model/shading/light_image.h"

class QIODevice;

namespace chiaro {

/// Reads an OpenEXR picture's data window as an environment. Throws Error with the cause, or whatever `progress`
/// throws.
LightImage readExr(QIODevice& file, const Progress& progress);

} // namespace chiaro
