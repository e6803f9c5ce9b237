#pragma once

#include "viewport/gl/target.h"

class QImage;

namespace chiaro {

/// An RGBX32FPx4 image of linear light, in the form that drawDisplay() and Screen::show() take: a sum of one sample.
gl::Target uploadedPicture(const QImage& linear);

} // namespace chiaro
