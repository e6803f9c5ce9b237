#pragma once

#include "viewport/render/culling/tile_grid.h"
#include "viewport/render/shadows/frame_light.h"

namespace chiaro::render {

constexpr int minShadowTexels = glsl::atlasCell;
constexpr int maxShadowTexels = 4096;

/// Columns: right, up and along a shadow's axis.
glm::mat3 shadowAxes(const glm::vec3& axis);

/// Chooses windows and resolutions from where the light falls in the picture. The plan depends on nothing else, and
/// moves in coarse steps, so that the maps outlast small camera moves. `sharpness` is 1, or 2 for twice the texels.
ShadowPlan fitShadow(const LightShape& light, const Footprint& footprint, const View& view, const Bounds& scene,
                     float sharpness);

/// The maps that `footprint` can look into: a bit for each cascade, or for each face in the order +X +Y +Z -X -Y -Z.
unsigned mapsInUse(const FrameLight& light, const Footprint& footprint, const View& view);

/// The face that a light without a cube uses.
constexpr int faceAhead = 2;

} // namespace chiaro::render
