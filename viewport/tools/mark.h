#pragma once

#include "model/rays/projector.h"

#include <QPolygonF>

#include <span>
#include <vector>

namespace chiaro {

/// What a mark means, which decides its colour. The first three are in the order of the axes.
enum class Ink { AxisX, AxisY, AxisZ, Selected, Hot };

enum class MarkStyle {
    Guide,  ///< A thin line.
    Faint,  ///< A thinner, dashed line, for what matters less.
    Handle, ///< A bold line.
    Veil,   ///< An outlined, see-through shape.
    Solid,  ///< A filled shape.
};

/// A line or a shape to draw over the picture, in its pixels.
struct Mark {
    QPolygonF points;
    MarkStyle style = MarkStyle::Guide;
    Ink ink = Ink::Selected;

    bool isFilled() const { return style == MarkStyle::Veil || style == MarkStyle::Solid; }
    bool operator==(const Mark&) const = default;
};

using Marks = std::vector<Mark>;

/// Adds the line through `points`, in world space, less what lies behind the camera or far outside the picture.
void addLine(Marks& marks, const Projector& view, std::span<const glm::vec3> points, MarkStyle style,
             Ink ink = Ink::Selected);

/// A closed loop of points, for addLine().
std::vector<glm::vec3> circlePoints(const glm::vec3& center, const glm::vec3& normal, float radius);

} // namespace chiaro
