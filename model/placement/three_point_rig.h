#pragma once

#include "model/rays/projector.h"
#include "model/rays/ray_scene.h"
#include "model/scene/parts.h"

namespace chiaro {

/// Returns spots named Key, Fill and Rim for `parts` of the object at `row`, as `view` sees them. They swing round or
/// come closer to stay out of walls. If the subject surrounds the camera, they light what is in the middle of the
/// picture. Throws Error if nothing of the subject shows.
std::vector<Light> threePointRig(const Scene& scene, int row, const PartNames& parts, const RayScene& rays,
                                 const Projector& view);

} // namespace chiaro
