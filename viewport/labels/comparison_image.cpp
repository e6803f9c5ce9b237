#include "viewport/labels/comparison_image.h"

#include "viewport/labels/comparison_frame.h"
#include "viewport/labels/difference_plate.h"

#include <QPainter>

namespace chiaro {

void labelComparison(QImage& image, const Presentation& presentation, const QStringList& titles,
                     const ImageDifference* difference)
{
    // Labels are laid out as for a picture of 720 pixels and scaled up, so that they stay legible in a larger one.
    const double scale = std::max(std::min(image.height(), image.width()) / 720.0, 1.0);
    const QSize size = image.size() / scale;
    QFont font("Inter");
    font.setPixelSize(14);
    QPainter painter(&image);
    painter.scale(scale, scale);
    ComparisonFrame({{}, presentation, size}, titles, font, false).withoutGrip().paint(painter);
    painter.setFont(font);
    if (difference)
        paintDifferencePlate(painter, size, *difference, presentation.layout == ViewLayout::Difference);
}

} // namespace chiaro
