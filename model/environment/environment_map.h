#pragma once

#include "model/shading/light_image.h"

namespace chiaro {

/// An equirectangular picture, prepared for lighting with. Its middle is -Z, its top +Y, and +X is right of the middle.
struct EnvironmentMap : AssetContents {
    /// Wider pictures are halved until they fit.
    static constexpr int maxWidth = 4096;

    /// The texels must be finite and not negative.
    explicit EnvironmentMap(LightImage picture);

    LightImage image;
};

} // namespace chiaro
