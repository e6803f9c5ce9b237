#pragma once

#include "model/rays/ray_scene.h"
#include "model/scene/parts.h"
#include "viewport/tools/overlay_shape.h"

namespace chiaro {

/// A spot light's cone as it is drawn. Its rims lie on a sphere, so that they stay finite up to 90 degrees. Other
/// lights that can be aimed use only its axis and length.
struct DrawnCone {
    /// The cone ends at the first surface on its axis, if there is one in range. `rays` may be null.
    DrawnCone(const Light& light, const Projector& view, const RayScene* rays);

    /// The point on the rim at `degrees` from the axis, to one side as the camera sees it.
    /// Negative angles give the opposite side.
    glm::vec3 rimPoint(float degrees) const;

    Ray axis;
    glm::vec3 side;
    float length;
};

/// Adds the circles in which the light's inner and outer cones, drawn about `axis`, meet a sphere of radius `length`,
/// and the frame of its gobo.
void addConeRims(OverlayShapes& shapes, const Light& light, const Ray& axis, float length, const Projector& view);

/// Adds the cone, range, direction, shape and profile of the light at `row`. `rays` may be null.
void addLightGuides(OverlayShapes& shapes, const std::vector<Light>& lights, int row, const Projector& view,
                    const RayScene* rays);

/// Adds the corners of the bounding box of `parts` of the object.
void addObjectGuides(OverlayShapes& shapes, const Object& object, const PartNames& parts, const Projector& view);

} // namespace chiaro
