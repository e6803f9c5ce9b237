#pragma once

#include "model/scene/scene.h"
#include "viewport/gl/program.h"

namespace chiaro::render {

/// The part of the look that the lighting shaders depend on.
struct Shading {
    int model = 0;   ///< One of the shaders' shading* constants.
    int surface = 0; ///< One of the shaders' surface* constants.
    bool emits = true;
    /// The ambient model of each side. Two sides are shaded in one pass, into two targets.
    std::vector<AmbientModel> sides;
    float ambientFloor = 0;
    /// Whether any surface is translucent, and whether any light has links. Either makes the G-buffer larger.
    bool hasTranslucency = false;
    bool hasLinks = false;

    Shading() = default;
    Shading(const Look& look, std::vector<AmbientModel> ambients);

    bool isPaired() const { return sides.size() > 1; }
    /// Sets the ambient uniforms of shaders/frame.glsl.
    void setUniforms(gl::Program& program) const;

    bool operator==(const Shading&) const = default;
};

} // namespace chiaro::render
