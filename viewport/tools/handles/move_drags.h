#pragma once

#include "viewport/tools/drag.h"

namespace chiaro {

class SceneRays;

/// Intersects the pointer's ray with the line or plane that a move is constrained to.
using MoveConstraint = std::function<std::optional<glm::vec3>(const Ray&)>;

/// Moves the selection so that `grip` follows the pointer from `press`, along the axes that are `free`. Snapping puts
/// `grip` on the grid.
std::unique_ptr<Drag> dragSelection(Document& document, const Projector& view, QPointF press, const glm::vec3& grip,
                                    const glm::bvec3& free, const MoveConstraint& constraint);

/// Moves the selection parallel to the screen, keeping the depth of `grip`.
std::unique_ptr<Drag> dragInScreenPlane(Document& document, const Projector& view, QPointF press,
                                        const glm::vec3& grip);

/// Drags the icon of a selected light. A sun or an environment turns; for any other light, the selection moves parallel
/// to the screen. It may return null.
std::unique_ptr<Drag> dragLightIcon(Document& document, const Projector& view, QPointF press, int row);

/// Mounts a light that has a position on whichever surface is under the pointer.
std::unique_ptr<Drag> dragOverSurfaces(Document& document, const Projector& view, SceneRays& rays, int row);

} // namespace chiaro
