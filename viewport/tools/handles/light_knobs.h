#pragma once

#include "viewport/tools/handles/handle.h"

namespace chiaro {

/// One place at which a handle can be taken.
struct Knob {
    QPointF pixel;
    OverlayShapes shapes;
    /// It is given the pixel to which the knob's centre has been dragged, so nothing jumps when its edge is grabbed.
    DragMapping mapping;
};

/// Collects the handles of one light.
struct LightKnobs {
    const Light& light() const { return document.scene().lights[row]; }

    /// Returns no value if the point is out of the picture.
    std::optional<QPointF> shownAt(const glm::vec3& point) const;

    /// Adds one handle, unless there are no knobs. The light's name takes the place of %1 in `undoText`.
    void add(HandleId id, const QString& caption, const QString& undoText, const std::vector<Knob>& knobs) const;

    /// The line on which the range knob lies, unless the light has a cone. It leads to the side with more room, and
    /// slants to avoid the move arrows.
    Ray rangeLine() const;

    Handles& handles;
    Document& document;
    int row;
    const Projector& view;
};

} // namespace chiaro
