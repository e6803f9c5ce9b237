#pragma once

#include <QColor>

#include <algorithm>
#include <array>
#include <bit>

namespace chiaro {

/// The colours for 0, 1, 2 to 3, 4 to 7, ... lights at a pixel. They grow lighter step by step.
constexpr std::array<QRgb, 9> heatColors{0xff14121f, 0xff2b2f7a, 0xff2d5fa8, 0xff1f8f9e, 0xff3fb56b,
                                         0xffa9cc3c, 0xfff6c544, 0xffffdfb0, 0xffffffff};

inline QRgb heatColor(int lights)
{
    return heatColors.at(std::min<std::size_t>(std::bit_width(unsigned(lights)), heatColors.size() - 1));
}

} // namespace chiaro
