#pragma once

#include "viewport/render/shadows/shadow_atlas.h"

namespace chiaro::render {

/// A light as the shaders read it; see shaders/shared_layout.glsl.
using LightRecord = std::array<glm::vec4, glsl::recordSize>;

/// `maps` and `shadow` are what went into and came out of ShadowAtlas::acquire().
LightRecord packLight(const FrameLight& light, unsigned maps, const ShadowTiles& shadow, const glm::vec3& eye);

} // namespace chiaro::render
