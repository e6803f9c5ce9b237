#pragma once

#include "model/rays/projector.h"
#include "model/rays/ray_scene.h"
#include "model/scene/parts.h"
#include "model/scene/scene.h"

namespace chiaro {

/// The surface point at `pixel`, or else the point there at the depth of the camera's target. Its distance sets the
/// scale of camera moves.
glm::vec3 anchorAt(QPointF pixel, const Projector& view, const RayScene& rays);

/// The point to orbit: the surface at `pixel`, unless that is a backdrop well behind the subject in the middle of the
/// picture. Orbiting a backdrop would swing the subject out of view.
glm::vec3 orbitPivotAt(QPointF pixel, const Projector& view, const RayScene& rays);

/// Turns the camera about `pivot`, which keeps its place in the picture. `yaw` is to the left and `pitch` upwards, in
/// radians. The camera stops short of looking straight up or down.
Camera orbited(const Camera& camera, const glm::vec3& pivot, float yaw, float pitch);

Camera shifted(Camera camera, const glm::vec3& offset);

/// Moves the camera sideways so that `anchor` moves by `pixels` in the picture.
Camera panned(const Projector& view, const glm::vec3& anchor, QPointF pixels);

/// Moves the camera so that `anchor` keeps its place in the picture and is `factor` times as far away, within limits.
Camera zoomed(const Projector& view, const glm::vec3& anchor, float factor);

/// Returns a camera that shows all objects and lights.
Camera framedOnScene(const Projector& view, const Scene& scene);

/// These two keep the camera in the same room as the subject instead of backing out through a wall. If none of the
/// lights has a position, the whole scene is framed.
Camera framedOnObject(const Projector& view, const Object& object, const RayScene& rays, const PartNames& parts = {});
Camera framedOnLights(const Projector& view, const Scene& scene, const std::vector<int>& rows, const RayScene& rays);

} // namespace chiaro
