#pragma once

#include "model/rays/projector.h"

#include <QPolygonF>

#include <span>
#include <vector>

namespace chiaro {

/// What a shape means, which decides its colour. The first three are in the order of the axes, and Hot is under the
/// pointer.
enum class ColorRole { AxisX, AxisY, AxisZ, Selected, Hot };

enum class ShapeStyle {
    Guide,       ///< A thin line.
    Faint,       ///< A thinner, dashed line, for what matters less.
    Handle,      ///< A bold line.
    Translucent, ///< An outline with a see-through fill.
    Solid,       ///< A filled shape.
};

/// A polyline or a polygon to draw over the picture, in the picture's pixels.
struct OverlayShape {
    QPolygonF points;
    ShapeStyle style = ShapeStyle::Guide;
    ColorRole colorRole = ColorRole::Selected;

    bool isFilled() const { return style == ShapeStyle::Translucent || style == ShapeStyle::Solid; }
    bool operator==(const OverlayShape&) const = default;
};

using OverlayShapes = std::vector<OverlayShape>;

/// Projects the polyline through `points`, which are in world space, and adds it, clipped to a little more than the
/// picture.
void addLine(OverlayShapes& shapes, const Projector& view, std::span<const glm::vec3> points, ShapeStyle style,
             ColorRole colorRole = ColorRole::Selected);

/// A disc of a fixed size on screen.
OverlayShape discShape(QPointF center, double radius, ShapeStyle style, ColorRole colorRole = ColorRole::Selected);

/// A closed loop of points, for addLine().
std::vector<glm::vec3> circlePoints(const glm::vec3& center, const glm::vec3& normal, float radius);

} // namespace chiaro
