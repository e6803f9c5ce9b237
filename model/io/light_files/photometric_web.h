#pragma once

#include "model/shading/light_image.h"

namespace chiaro {

/// How the angles of a measurement are laid over the sphere. The values are those in an IES file.
enum class Goniometer {
    TypeC = 1, ///< Vertical angles run from the nadir, and horizontal ones around it.
    TypeB = 2, ///< Both run from the beam's axis. The poles are to its left and right.
    TypeA = 3, ///< Both run from the beam's axis. The poles are above and below it.
};

/// A lamp's candela on a grid of directions. The grid may cover only the part that symmetry does not repeat.
struct PhotometricWeb {
    Goniometer goniometer = Goniometer::TypeC;
    std::vector<double> verticalAngles{}; ///< In degrees. Neither list is empty, and neither ever falls.
    std::vector<double> horizontalAngles{};
    /// All vertical angles of the first horizontal angle, then of the next. None is negative, and not all are zero.
    std::vector<double> candelas{};
};

/// Completes the web by its symmetry, and interpolates it linearly at the centre of each texel.
Profile profileOf(const PhotometricWeb& web);

} // namespace chiaro
