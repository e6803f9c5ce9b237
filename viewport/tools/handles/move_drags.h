#pragma once

#include "viewport/tools/drag.h"

namespace chiaro {

/// Intersects the pointer's ray with the line or plane that a move is constrained to.
using MoveConstraint = std::function<std::optional<glm::vec3>(const Ray&)>;

/// Moves the selection so that `grip` follows the pointer from `press`, along the axes that are `free`. Snapping puts
/// `grip` on the grid.
std::unique_ptr<Drag> dragSelection(Document& document, const Projector& view, QPointF press, const glm::vec3& grip,
                                    const glm::bvec3& free, const MoveConstraint& constraint);

/// Moves the selection parallel to the screen, keeping the depth of `grip`.
std::unique_ptr<Drag> dragInScreenPlane(Document& document, const Projector& view, QPointF press,
                                        const glm::vec3& grip);

/// Drags the icon of a selected light. A sun turns; for any other light, the selection moves parallel to the screen.
std::unique_ptr<Drag> dragLightIcon(Document& document, const Projector& view, QPointF press, int row);

} // namespace chiaro
