#pragma once

#include "model/environment/direction_sampler.h"

namespace chiaro {

/// An equirectangular picture, prepared for lighting with. Its middle is -Z, its top +Y, and +X is right of the middle.
/// shaders/emitter.glsl describes the tables.
struct EnvironmentMap : AssetContents {
    /// Wider pictures are halved until they fit.
    static constexpr int maxWidth = 4096;

    /// The texels must be finite and not negative.
    explicit EnvironmentMap(LightImage picture);

    LightImage image;
    DirectionSampler sampler; ///< For the path tracer.
    /// The picture as sets of distant lights, which lie closest together where it is brightest.
    LightImage beams;
    LightImage blurred;
};

} // namespace chiaro
