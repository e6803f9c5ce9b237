#pragma once

#include "viewport/tools/drag.h"

namespace chiaro {

/// Where the pointer's ray meets whatever a move is held to.
using MoveConstraint = std::function<std::optional<glm::vec3>(const Ray&)>;

/// Moves the selection so that `grip` follows the pointer from `press`, along the axes that are `free`. Snapping puts
/// `grip` on the grid.
std::unique_ptr<Drag> dragSelection(Document& document, const Projector& view, QPointF press, const glm::vec3& grip,
                                    const glm::bvec3& free, const MoveConstraint& constraint);

/// Moves the selection across the picture, keeping the depth of `grip`.
std::unique_ptr<Drag> dragAcross(Document& document, const Projector& view, QPointF press, const glm::vec3& grip);

/// Drags the icon of a selected light: the selection moves across the picture, or, for a sun, that light turns.
std::unique_ptr<Drag> dragLightIcon(Document& document, const Projector& view, QPointF press, int row);

} // namespace chiaro
