#include "viewport/layout/arranged_sides.h"

#include <cstring>

namespace chiaro {

QImage arrangedSides(const std::vector<QImage>& sides, const Presentation& presentation, QSize size)
{
    QImage image(size, sides.front().format());
    if (image.isNull())
        throw std::bad_alloc();
    image.fill(Qt::black);
    // Rows are copied directly, since QPainter would clamp linear values.
    const std::vector<Pane> layout = panes(presentation, size);
    const qsizetype pixelBytes = image.depth() / 8;
    for (std::size_t side = 0; side < layout.size(); ++side) {
        const auto& [picture, shown] = layout[side];
        for (int y = shown.top(); y <= shown.bottom(); ++y)
            std::memcpy(image.scanLine(y) + shown.left() * pixelBytes,
                        sides[side].constScanLine(y - picture.top()) + (shown.left() - picture.left()) * pixelBytes,
                        shown.width() * pixelBytes);
    }
    return image;
}

} // namespace chiaro
