#pragma once

#include "model/base/progress.h"
#include "model/fit/target_pixels.h"
#include "model/rays/projector.h"
#include "model/scene/scene.h"

namespace chiaro {

class RayScene;

enum class SolveFor { Intensities, Colors };

struct Solution {
    std::vector<Light> lights; ///< The solved lights, in the order of the scene's.
    std::vector<QRgb> reached; ///< The colour that each target pixel has under these lights.
    /// The CIEDE2000 differences from the targets. Root mean squares are given because the fit minimises squares.
    float rmsDeltaEBefore = 0;
    float rmsDeltaE = 0;
    float maxDeltaE = 0;
};

/// The colour that the solver computes for a pixel. A target of this colour keeps the pixel as it is.
QRgb colorShownAt(const Scene& scene, const RayScene& rays, const Projector& view, QPoint pixel);

/// Finds the lights that bring the shaded picture, under the look's renderer, nearest to the targets. Only lights that
/// shine and are not locked change, and by no more than is needed. `rays` must hold the scene's objects. Throws Error
/// if nothing can be solved, or whatever `progress` throws.
Solution solveLights(const Scene& scene, const RayScene& rays, const Projector& view,
                     const std::vector<TargetPixel>& targets, SolveFor what, const Progress& progress = ignoreProgress);

} // namespace chiaro
