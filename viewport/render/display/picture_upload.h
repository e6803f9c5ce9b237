#pragma once

#include "viewport/gl/render_target.h"

class QImage;

namespace chiaro {

/// Uploads an RGBX32FPx4 image of linear light, for use as a LinearPicture with one sample.
gl::RenderTarget uploadedPicture(const QImage& linear);

} // namespace chiaro
