#pragma once

#include <QImage>
#include <glm/vec3.hpp>

#include <array>

namespace chiaro {

/// About the least CIEDE2000 difference that an eye can see.
constexpr float noticeableDeltaE = 1;

/// CIELAB, under D65, of an 8-bit sRGB colour.
glm::dvec3 labOf(QRgb color);

/// CIEDE2000.
double deltaE(const glm::dvec3& lab1, const glm::dvec3& lab2);

double deltaE(QRgb first, QRgb second);

/// The colours of a map of differences, which blends from each to the next. They grow lighter all the way.
constexpr std::array<std::pair<int, QRgb>, 7> differenceScale{{{0, 0xff000000},
                                                               {1, 0xff231a5e},
                                                               {2, 0xff5e1f86},
                                                               {5, 0xffb5336a},
                                                               {10, 0xfff2762b},
                                                               {20, 0xfff9d949},
                                                               {30, 0xffffffff}}};

/// How different two pictures look, in CIEDE2000.
struct ImageDifference {
    float meanDeltaE = 0;
    float maxDeltaE = 0;
    float changedFraction = 0; ///< The share of pixels that differ by more than noticeableDeltaE.
    QImage map;                ///< In the colours of differenceScale.
};

/// Of two sRGB pictures of one size.
ImageDifference measureDifference(const QImage& a, const QImage& b);

/// The figures in a sentence.
QString differenceText(const ImageDifference& difference);

} // namespace chiaro
