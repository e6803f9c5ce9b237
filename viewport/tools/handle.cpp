#include "viewport/tools/handle.h"

#include <QLineF>

#include <algorithm>

namespace chiaro {
namespace {

constexpr double grabDistance = 7;

double distanceToMark(const Mark& mark, QPointF pixel)
{
    if (mark.isFilled() && mark.points.containsPoint(pixel, Qt::OddEvenFill))
        return 0;
    double nearest = std::numeric_limits<double>::max();
    for (qsizetype i = 1; i < mark.points.size(); ++i) {
        const QPointF start = mark.points[i - 1];
        const QPointF along = mark.points[i] - start;
        const double share =
            QPointF::dotProduct(pixel - start, along) / std::max(QPointF::dotProduct(along, along), 1e-9);
        nearest = std::min(nearest, QLineF(start + std::clamp(share, 0.0, 1.0) * along, pixel).length());
    }
    return nearest;
}

} // namespace

std::optional<HandleId> handleAt(const Handles& handles, QPointF pixel)
{
    std::optional<HandleId> id;
    double nearest = grabDistance;
    for (const Handle& handle : handles) {
        for (const Mark& mark : handle.marks) {
            if (const double distance = distanceToMark(mark, pixel); distance < nearest) {
                nearest = distance;
                id = handle.id;
            }
        }
    }
    return id;
}

Mark discMark(QPointF center, double radius, MarkStyle style, Ink ink)
{
    Mark disc{{}, style, ink};
    for (int degrees = 0; degrees <= 360; degrees += 15)
        disc.points.append(center + QLineF::fromPolar(radius, degrees).p2());
    return disc;
}

} // namespace chiaro
