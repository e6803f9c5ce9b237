#pragma once

#include "viewport/gl/render_target.h"

class QImage;

namespace chiaro {

/// An RGBX32FPx4 image of linear light, in the form that drawDisplay() and DisplayBuffer::show() take: a sum of one
/// sample.
gl::RenderTarget uploadedPicture(const QImage& linear);

} // namespace chiaro
