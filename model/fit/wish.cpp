#include "model/fit/wish.h"

#include "model/fit/display_curve.h"
#include "model/io/messages.h"

#include <QColorSpace>
#include <QImageReader>
#include <glm/gtx/component_wise.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace chiaro {
namespace {

/// How far the pixel is from being the middle of an even gradient.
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

constexpr int hardlyRough = 6; // Rounding to 8 bits does as much.

struct SmoothPixel {
    QPoint pixel;
    int roughness = std::numeric_limits<int>::max(); ///< It stays so where all is transparent.
};

SmoothPixel smoothestIn(const QImage& image, const QRect& cell)
{
    const int step = std::max(cell.width() / 3, 1);
    SmoothPixel best;
    for (int y = cell.top(); y <= cell.bottom(); y += step)
        for (int x = cell.left(); x <= cell.right() && best.roughness > hardlyRough; x += step)
            if (const int roughness = roughnessAt(image, {x, y});
                roughness < best.roughness && qAlpha(image.pixel(x, y)) >= 128)
                best = {{x, y}, roughness};
    return best;
}

/// Whether a cell is far rougher than most of those around it. In a texture, or in noise, they are all alike.
bool isAllEdge(const std::vector<std::vector<SmoothPixel>>& cells, int row, int column)
{
    const int roughness = cells[row][column].roughness;
    int votes = 0;
    for (int y = std::max(row - 2, 0); y < std::min(row + 3, int(cells.size())); ++y)
        for (int x = std::max(column - 2, 0); x < std::min(column + 3, int(cells[y].size())); ++x)
            votes += cells[y][x].roughness < (roughness - 2 * hardlyRough) / 3 ? 1 : -1;
    return votes > 0;
}

} // namespace

// Each cell of a grid gives its smoothest pixel. On an edge a pixel blends what one ray cannot see.
std::vector<Wish> wishesOf(const QImage& paintOver)
{
    constexpr double cellCount = 6000;
    const QImage image = paintOver.convertToFormat(QImage::Format_ARGB32);
    const int side = std::max(int(std::ceil(std::sqrt(image.width() * double(image.height()) / cellCount))), 1);
    std::vector<std::vector<SmoothPixel>> cells;
    for (int top = 0; top < image.height(); top += side) {
        cells.emplace_back();
        for (int left = 0; left < image.width(); left += side)
            cells.back().push_back(smoothestIn(image, QRect(left, top, side, side) & image.rect()));
    }
    std::vector<Wish> wishes;
    for (int row = 0; row < std::ssize(cells); ++row)
        for (int column = 0; column < std::ssize(cells[row]); ++column)
            if (const auto [pixel, roughness] = cells[row][column];
                roughness != SmoothPixel().roughness && !isAllEdge(cells, row, column))
                wishes.push_back({pixel, image.pixel(pixel) | qRgb(0, 0, 0)});
    return wishes;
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
