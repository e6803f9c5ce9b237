#pragma once

#include <QImage>
#include <glm/vec3.hpp>

#include <array>

namespace chiaro {

/// This is about the smallest CIEDE2000 difference that an eye can see.
constexpr float noticeableDeltaE = 1;

/// Converts an 8-bit sRGB colour to CIELAB under the D65 illuminant.
glm::dvec3 labOf(QRgb color);

/// The CIEDE2000 difference between two colours.
double deltaE(const glm::dvec3& lab1, const glm::dvec3& lab2);

double deltaE(QRgb first, QRgb second);

/// The colour ramp of a difference map, as pairs of a delta E and its colour. Lightness rises along the whole ramp.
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
    float changedFraction = 0; ///< The fraction of pixels that differ by more than noticeableDeltaE.
    QImage map;                ///< A heat map in the colours of differenceScale.
};

/// Compares two sRGB pictures of the same size.
ImageDifference measureDifference(const QImage& a, const QImage& b);

/// Summarises the figures in a sentence for the user.
QString differenceText(const ImageDifference& difference);

} // namespace chiaro
