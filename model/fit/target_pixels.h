#pragma once

#include <QImage>

#include <vector>

namespace chiaro {

/// The colour that a pixel should have on the screen.
struct TargetPixel {
    QPoint pixel; ///< From the top left.
    QRgb color = 0;
};

/// Of the square cells that each give targetPixelsOf() one pixel.
int targetCellSide(QSize pictureSize);

/// A few thousand pixels, spread evenly, that stand for a picture. Transparent ones wish for nothing.
std::vector<TargetPixel> targetPixelsOf(const QImage& paintOver);

/// In sRGB. Throws Error, naming the file.
QImage loadPaintOver(const QString& path);

} // namespace chiaro
