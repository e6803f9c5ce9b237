#include "model/fit/target_pixels.h"

#include "model/base/messages.h"
#include "model/fit/display_curve.h"

#include <QColorSpace>
#include <QImageReader>
#include <glm/common.hpp>
#include <glm/gtx/component_wise.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

namespace chiaro {
namespace {

/// The sum of the pixel's second differences, which is 0 within an even gradient.
int roughnessAt(const QImage& image, QPoint pixel)
{
    const auto at = [&](QPoint step) {
        return levelsOf(image.pixel(image.valid(pixel + step) ? pixel + step : pixel));
    };
    int roughness = 0;
    for (const QPoint step : {QPoint(1, 0), QPoint(0, 1)})
        roughness += glm::compAdd(glm::abs(at(-step) + at(step) - 2 * at({})));
    return roughness;
}

/// Returns no value if the whole cell is transparent.
std::optional<QPoint> smoothestIn(const QImage& image, const QRect& cell)
{
    constexpr int negligibleRoughness = 6; // Rounding to 8 bits alone can cause this much.
    const int step = std::max(cell.width() / 3, 1);
    int minRoughness = std::numeric_limits<int>::max();
    std::optional<QPoint> best;
    for (int y = cell.top(); y <= cell.bottom(); y += step) {
        for (int x = cell.left(); x <= cell.right() && minRoughness > negligibleRoughness; x += step) {
            if (const int roughness = roughnessAt(image, {x, y});
                roughness < minRoughness && qAlpha(image.pixel(x, y)) >= 128) {
                minRoughness = roughness;
                best = QPoint(x, y);
            }
        }
    }
    return best;
}

} // namespace

int targetCellSide(QSize pictureSize)
{
    constexpr double cells = 6000;
    return std::max(int(std::ceil(std::sqrt(pictureSize.width() * double(pictureSize.height()) / cells))), 1);
}

// Each cell of a grid gives its smoothest pixel, because a pixel on an edge blends surfaces that one ray cannot all
// hit.
std::vector<TargetPixel> targetPixelsOf(const QImage& paintOver)
{
    const QImage image = paintOver.convertToFormat(QImage::Format_ARGB32);
    const int side = targetCellSide(image.size());
    std::vector<TargetPixel> targets;
    for (int top = 0; top < image.height(); top += side)
        for (int left = 0; left < image.width(); left += side)
            if (const std::optional<QPoint> pixel = smoothestIn(image, QRect(left, top, side, side) & image.rect()))
                targets.push_back({*pixel, image.pixel(*pixel) | qRgb(0, 0, 0)});
    return targets;
}

QImage loadPaintOver(const QString& path)
{
    QImageReader reader(path);
    reader.setAutoTransform(true);
    QImage image = reader.read();
    if (image.isNull())
        throw Error(IoText::tr("%1: the picture cannot be read (%2)").arg(path, reader.errorString()));
    if (image.colorSpace().isValid())
        image.convertToColorSpace(QColorSpace::SRgb);
    return image;
}

} // namespace chiaro
