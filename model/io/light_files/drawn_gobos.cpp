#include "model/io/light_files/drawn_gobos.h"

#include <QPainter>
#include <QPainterPath>
#include <QRandomGenerator>

#include <algorithm>

namespace chiaro {
namespace {

constexpr int drawnSide = 512;

/// How much light passes at each texel.
using Stencil = std::vector<float>;

/// Averages each texel with those within `radius` in its row, and swaps rows with columns.
Stencil blurredAndTransposed(const Stencil& stencil, int radius)
{
    Stencil blurred(stencil.size());
    std::vector<double> sumBefore(drawnSide + 1);
    for (std::size_t y = 0; y < drawnSide; ++y) {
        for (std::size_t x = 0; x < drawnSide; ++x)
            sumBefore[x + 1] = sumBefore[x] + stencil[y * drawnSide + x];
        for (int x = 0; x < drawnSide; ++x) {
            const int start = std::max(x - radius, 0);
            const int end = std::min(x + radius + 1, drawnSide);
            blurred[std::size_t(x) * drawnSide + y] = float((sumBefore[end] - sumBefore[start]) / (end - start));
        }
    }
    return blurred;
}

/// `draw` paints in the opposite of `ground`, from -1 to 1 with Y down. `blur` is in texels.
template <typename Draw>
Stencil drawStencil(Qt::GlobalColor ground, int blur, const Draw& draw)
{
    QImage picture(drawnSide, drawnSide, QImage::Format_RGB32);
    picture.fill(ground);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setWindow(-1, -1, 2, 2);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ground == Qt::black ? Qt::white : Qt::black);
    draw(painter);
    painter.end();
    Stencil stencil(std::size_t(drawnSide) * drawnSide);
    const auto* pixels = reinterpret_cast<const QRgb*>(picture.constBits());
    std::transform(pixels, pixels + stencil.size(), stencil.begin(),
                   [](QRgb pixel) { return float(qRed(pixel)) / 255; });
    // Two box blurs each way give an edge like a penumbra.
    for (int pass = 0; pass < 4; ++pass)
        stencil = blurredAndTransposed(stencil, blur);
    return stencil;
}

LightImage imageOfStencil(const Stencil& stencil)
{
    LightImage image{drawnSide, drawnSide, false, {}};
    for (const float passing : stencil)
        image.texels.emplace_back(passing);
    return image;
}

double randomBetween(QRandomGenerator& random, double low, double high)
{
    return low + random.bounded(high - low);
}

/// A leaf on its stalk, from the origin along +X.
void drawLeaf(QPainter& painter, double degrees, double length, double halfWidth)
{
    QPainterPath leaf({0, 0});
    leaf.lineTo(0.16, 0.04);
    leaf.cubicTo(0.25, 1.5, 0.7, 1.2, 1, 0);
    leaf.cubicTo(0.7, -1.2, 0.25, -1.5, 0.16, -0.04);
    painter.drawPath(QTransform().rotate(degrees).scale(length, halfWidth).map(leaf));
}

/// A bent twig with leaves on alternate sides. Leaves that are seen from the side are narrow.
void drawTwig(QPainter& painter, QRandomGenerator& random, double leafLength)
{
    const int leaves = random.bounded(5, 11);
    const double bend = randomBetween(random, -9, 9);
    const double step = 0.42 * leafLength;
    for (int leaf = 0; leaf <= leaves; ++leaf) {
        const double thickness = leafLength * (0.02 + 0.004 * (leaves - leaf));
        painter.drawRect(QRectF(0, -thickness / 2, 1.05 * step, thickness));
        painter.translate(step, 0);
        const double side = leaf == leaves ? 0 : leaf % 2 == 0 ? 1 : -1;
        const double degrees = side * randomBetween(random, 30, 80);
        const double length = leafLength * randomBetween(random, 0.7, 1.2);
        drawLeaf(painter, degrees, length, length * randomBetween(random, 0.12, 0.28));
        painter.rotate(bend);
    }
}

/// Boughs stand on a jittered grid, so that there are clumps and gaps all over but no large ones.
Stencil foliage(quint32 seed, int boughsAcross, int twigsPerBough, double leafLength, int blur)
{
    return drawStencil(Qt::white, blur, [&](QPainter& painter) {
        QRandomGenerator random(seed);
        const auto within = [&](int cell) { return 2.4 * (cell + random.generateDouble()) / boughsAcross - 1.2; };
        for (int bough = 0; bough < boughsAcross * boughsAcross; ++bough) {
            const QPointF fork{within(bough % boughsAcross), within(bough / boughsAcross)};
            const double heading = randomBetween(random, 0, 360);
            for (int twig = 0; twig < twigsPerBough; ++twig) {
                painter.save();
                painter.translate(fork);
                painter.rotate(heading + randomBetween(random, -70, 70));
                drawTwig(painter, random, leafLength);
                painter.restore();
            }
        }
    });
}

} // namespace

LightImage windowGobo()
{
    return imageOfStencil(drawStencil(Qt::black, 1, [](QPainter& painter) {
        constexpr double bar = 0.05;
        constexpr QSizeF pane(0.45, 0.4);
        for (const double left : {-pane.width() - bar / 2, bar / 2})
            for (const int row : {-1, 0, 1})
                painter.drawRect(QRectF({left, row * (pane.height() + bar) - pane.height() / 2}, pane));
    }));
}

LightImage blindsGobo()
{
    return imageOfStencil(drawStencil(Qt::black, 1, [](QPainter& painter) {
        constexpr double pitch = 0.1;
        constexpr double gap = 0.056;
        for (int slat = -6; slat <= 6; ++slat)
            painter.drawRect(QRectF(-0.58, slat * pitch - gap / 2, 1.16, gap));
        painter.setBrush(Qt::black);
        for (const double cord : {-0.36, 0.36})
            painter.drawRect(QRectF(cord - 0.005, -1, 0.01, 2));
    }));
}

LightImage leavesGobo()
{
    Stencil stencil = foliage(1, 5, 3, 0.14, 1);
    for (const Stencil& farther : {foliage(2, 6, 2, 0.125, 2), foliage(3, 6, 2, 0.11, 4)})
        std::ranges::transform(stencil, farther, stencil.begin(), std::multiplies());
    return imageOfStencil(stencil);
}

} // namespace chiaro
