#pragma once

#include "model/base/progress.h"
#include "model/fit/target_pixels.h"
#include "model/rays/projector.h"
#include "model/scene/scene.h"

namespace chiaro {

class RayScene;

enum class SolveFor { Intensities, Colors };

struct Solution {
    std::vector<Light> lights; ///< The scene's, row for row.
    std::vector<QRgb> reached; ///< For each wish.
    /// CIEDE2000 from the targets: as root mean squares, since squares are what is minimised, and the largest.
    float rmsDeltaEBefore = 0;
    float rmsDeltaE = 0;
    float maxDeltaE = 0;
};

/// The colour that a wish must have in order to keep its pixel as it is.
QRgb colorShownAt(const Scene& scene, const RayScene& rays, const Projector& view, QPoint pixel);

/// The lights that bring the shaded picture, under the look's renderer, nearest to the targets. Only lights that shine
/// and are not locked change, and no more than is needed. `rays` must hold the scene's objects.
/// Throws Error if nothing can be solved, or whatever `progress` throws.
Solution solveLights(const Scene& scene, const RayScene& rays, const Projector& view,
                     const std::vector<TargetPixel>& targets, SolveFor what, const Progress& progress = ignoreProgress);

} // namespace chiaro
