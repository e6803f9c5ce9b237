#pragma once

#include "viewport/render/geometry/shared_layout.h"

#include <QColor>

#include <array>

namespace chiaro {

/// The false-colour palette, with one band for each stop of exposed luminance around middle grey. Each band reaches
/// half a stop either way, and the outer two are open-ended.
constexpr std::array<QRgb, 2 * glsl::falseColorStops + 1> falseColors{0xff1b0b33, 0xff33238c, 0xff2457c5, 0xff1f9bc4,
                                                                      0xff35a862, 0xff8c8c8c, 0xffc9cf48, 0xfff2a431,
                                                                      0xffe8442e, 0xfff58fc1, 0xffffffff};

} // namespace chiaro
