#pragma once

#include "model/scene/scene.h"
#include "viewport/gl/program.h"

namespace chiaro::render {

/// The part of the look that shading depends on.
struct Shading {
    int model = 0;   ///< One of the shaders' shading* constants.
    int surface = 0; ///< One of their surface* constants.
    bool emits = true;
    std::vector<AmbientModel> sides; ///< One, or A and B.
    float ambientFloor = 0;

    Shading() = default;
    Shading(const Look& look, std::vector<AmbientModel> ambients);

    bool isPaired() const { return sides.size() > 1; }
    /// Its part of shaders/frame.glsl.
    void setUniforms(gl::Program& program) const;

    bool operator==(const Shading&) const = default;
};

} // namespace chiaro::render
