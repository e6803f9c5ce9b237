#include "viewport/tools/handles/handle.h"

#include <QLineF>

#include <algorithm>

namespace chiaro {
namespace {

constexpr double grabDistance = 7;

double distanceToShape(const OverlayShape& shape, QPointF pixel)
{
    if (shape.isFilled() && shape.points.containsPoint(pixel, Qt::OddEvenFill))
        return 0;
    double nearest = std::numeric_limits<double>::max();
    for (qsizetype i = 1; i < shape.points.size(); ++i) {
        const QPointF start = shape.points[i - 1];
        const QPointF along = shape.points[i] - start;
        const double fraction =
            QPointF::dotProduct(pixel - start, along) / std::max(QPointF::dotProduct(along, along), 1e-9);
        nearest = std::min(nearest, QLineF(start + std::clamp(fraction, 0.0, 1.0) * along, pixel).length());
    }
    return nearest;
}

} // namespace

double distanceToShapes(const OverlayShapes& shapes, QPointF pixel)
{
    double nearest = std::numeric_limits<double>::max();
    for (const OverlayShape& shape : shapes)
        nearest = std::min(nearest, distanceToShape(shape, pixel));
    return nearest;
}

std::optional<HandleId> handleAt(const Handles& handles, QPointF pixel)
{
    std::optional<HandleId> id;
    double nearest = grabDistance;
    for (const Handle& handle : handles) {
        if (const double distance = distanceToShapes(handle.shapes, pixel); distance < nearest) {
            nearest = distance;
            id = handle.id;
        }
    }
    return id;
}

} // namespace chiaro
