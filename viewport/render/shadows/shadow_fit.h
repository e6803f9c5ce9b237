#pragma once

#include "viewport/render/culling/tile_grid.h"
#include "viewport/render/shadows/frame_light.h"

namespace chiaro::render {

constexpr int minShadowTexels = glsl::atlasCell;
constexpr int maxShadowTexels = 2048;

/// The axes of a shadow map, as the columns right, up and along `axis`.
glm::mat3 shadowAxes(const glm::vec3& axis);

/// Chooses a light's shadow windows and resolutions from where it falls in the picture. The result moves in coarse
/// steps, so that cached maps outlast small camera moves. `sharpness` scales the number of texels along each axis.
ShadowPlan fitShadow(const LightShape& light, const Footprint& footprint, const View& view, const Bounds& scene,
                     float sharpness);

/// A mask of the maps that the footprint's surfaces can sample. It has one bit for each cascade, or for each cube face
/// in the order +X +Y +Z -X -Y -Z.
unsigned mapsInUse(const FrameLight& light, const Footprint& footprint, const View& view);

/// The cube face, +Z, that a light with a single map uses.
constexpr int faceAhead = 2;

} // namespace chiaro::render
