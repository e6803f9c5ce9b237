#pragma once

#include "viewport/render/shadows/shadow_atlas.h"

namespace chiaro::render {

/// A light packed for the GPU. shaders/shared_layout.glsl gives the layout.
using LightRecord = std::array<glm::vec4, glsl::recordSize>;

/// `maps` has a bit for each of the light's shadow maps that is in use, and `shadow` says where the atlas holds them.
LightRecord packLight(const FrameLight& light, unsigned maps, const ShadowTiles& shadow, const glm::vec3& eye);

} // namespace chiaro::render
