#pragma once

#include "model/base/asset_contents.h"

#include <glm/vec3.hpp>

#include <vector>

namespace chiaro {

/// A table of linear RGB values that the lighting equations look up, row by row from the top. It is interpolated
/// between the centres of its texels.
struct LightImage {
    int width = 1;
    int height = 1;
    bool wraps = false; ///< Whether its left edge joins its right edge.
    std::vector<glm::vec3> texels{glm::vec3(1)};
};

/// The same picture with half as many texels along each side, rounded up.
LightImage halved(const LightImage& image);

/// How bright a lamp is in each direction.
struct Profile : AssetContents {
    /// Candela over peakCandela. From top to bottom, the angle from the nadir goes from 0 to 180 degrees. From left to
    /// right, the angle around it goes from 0 to 360: 0 is the light's width axis, and 90 its height axis.
    LightImage image;
    float peakCandela = 0;
};

/// A picture that a spot projects.
struct Gobo : AssetContents {
    LightImage image;
};

} // namespace chiaro
