#pragma once

#include "model/rays/projector.h"
#include "model/rays/ray_scene.h"
#include "model/scene/parts.h"
#include "model/scene/scene.h"

namespace chiaro {

/// The surface at `pixel`, else the point there that is as deep as the camera's target. Camera moves take their scale
/// from it.
glm::vec3 anchorAt(QPointF pixel, const Projector& view, const RayScene& rays);

/// What to orbit: the surface at `pixel`, unless that is a backdrop well behind the subject in the middle of the
/// picture. Turning about a backdrop would fling the subject out of view.
glm::vec3 orbitPivotAt(QPointF pixel, const Projector& view, const RayScene& rays);

/// Turned about `pivot`, which keeps its place in the picture: `yaw` to the left and `pitch` upwards, in radians.
/// It stops short of looking straight up or down.
Camera orbited(const Camera& camera, const glm::vec3& pivot, float yaw, float pitch);

Camera shifted(Camera camera, const glm::vec3& offset);

/// Moved sideways so that `anchor` moves by `pixels` in the picture.
Camera panned(const Projector& view, const glm::vec3& anchor, QPointF pixels);

/// Moved so that `anchor` keeps its place in the picture and is `factor` times as far away, within sensible limits.
Camera zoomed(const Projector& view, const glm::vec3& anchor, float factor);

/// Shows all objects and lights.
Camera framedOnScene(const Projector& view, const Scene& scene);

/// These two stay in the room with their subject rather than backing out through a wall. Suns are everywhere, so
/// framing only suns frames the scene.
Camera framedOnObject(const Projector& view, const Object& object, const RayScene& rays, const PartNames& parts = {});
Camera framedOnLights(const Projector& view, const Scene& scene, const std::vector<int>& rows, const RayScene& rays);

} // namespace chiaro
