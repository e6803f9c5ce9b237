#pragma once

#include "model/base/progress.h"
#include "model/shading/light_image.h"

class QImage;

namespace chiaro {

/// Decodes an RGBA8888 picture from sRGB to linear, and halves each side until it is at most 1024. Transparent areas
/// are the opposite of the rest: they let light through a dark picture, and block it around a bright one.
LightImage goboImageOf(const QImage& picture, const Progress& progress);

} // namespace chiaro
