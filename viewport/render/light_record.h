#pragma once

#include "viewport/render/shadow_atlas.h"

namespace chiaro {

/// A light as the shaders read it; see shaders/shared_layout.glsl.
using LightRecord = std::array<glm::vec4, glsl::recordSize>;

/// `maps` and `shadow` are what went into and came out of ShadowAtlas::acquire().
LightRecord packLight(const Emitter& emitter, unsigned maps, const ShadowTiles& shadow, const glm::vec3& eye);

/// The part of the look that shading depends on.
struct Shading {
    ShadingModel model = ShadingModel::Phong;
    std::vector<AmbientModel> sides; ///< One, or A and B.
    float ambientFloor = 0;

    Shading() = default;
    Shading(const Scene& scene, bool compare);

    bool isPaired() const { return sides.size() > 1; }
    /// Its part of shaders/frame.glsl.
    void setUniforms(gl::Program& program) const;

    bool operator==(const Shading&) const = default;
};

} // namespace chiaro
