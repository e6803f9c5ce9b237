#pragma once

#include <QImage>

#include <vector>

namespace chiaro {

/// The colour that a pixel should have on the screen.
struct TargetPixel {
    QPoint pixel; ///< It is counted from the top left.
    QRgb color = 0;
};

/// The side, in pixels, of the square cells from each of which targetPixelsOf() takes one pixel.
int targetCellSide(QSize pictureSize);

/// Picks a few thousand evenly spread pixels to represent a picture. Transparent pixels are left out.
std::vector<TargetPixel> targetPixelsOf(const QImage& paintOver);

/// Reads a picture and converts it to sRGB. Throws an Error that names the file.
QImage loadPaintOver(const QString& path);

} // namespace chiaro
