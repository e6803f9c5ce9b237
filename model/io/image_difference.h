#pragma once

#include <QImage>
#include <glm/vec3.hpp>

namespace chiaro {

/// About the least CIEDE2000 difference that an eye can see.
constexpr float noticeableDeltaE = 1;

/// CIELAB, under D65, of an 8-bit sRGB colour.
glm::dvec3 labOf(QRgb color);

/// CIEDE2000.
double deltaE(const glm::dvec3& lab1, const glm::dvec3& lab2);

/// How different two pictures look, in CIEDE2000.
struct ImageDifference {
    float meanDeltaE = 0;
    float maxDeltaE = 0;
    float changedFraction = 0; ///< The share of pixels that differ by more than noticeableDeltaE.
    QImage map;                ///< Black where the pictures are equal, then red, yellow, and white from 30 up.
};

/// Of two sRGB pictures of one size.
ImageDifference measureDifference(const QImage& a, const QImage& b);

/// The figures in a sentence.
QString differenceText(const ImageDifference& difference);

} // namespace chiaro
