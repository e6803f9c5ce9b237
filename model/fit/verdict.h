#pragma once

#include "model/base/progress.h"
#include "model/scene/scene.h"

namespace chiaro {

class RayScene;

/// The best fit of one ambient model to the reference. Errors are mean CIEDE2000 over the surfaces in view.
struct AmbientFit {
    AmbientModel model = AmbientModel::Flat;
    float ambientFloor = 0;
    std::vector<glm::vec3> ambients{}; ///< The fitted ambient colour of each light.
    float meanDeltaE = 0;
    /// The error with fitted ambient colours but the look's own floor.
    float meanDeltaEAtFloor = 0;
    /// The error with the scene's own ambient colours and floor.
    float meanDeltaEAsSet = 0;
};

struct Verdict {
    std::vector<AmbientFit> ranking; ///< The best comes first. In a tie, the simpler model does.
    float meanDeltaEWithoutAmbient = 0;
};

/// Traces some 9,000 points of the view with the look's samples, and fits each ambient model to the bounced light
/// there. `aspect` is width over height. `rays` must hold the scene's objects.
/// Throws Error if there is nothing to judge, or whatever `progress` throws.
Verdict judgeAmbientModels(const Scene& scene, const RayScene& rays, const Camera& camera, float aspect,
                           const Progress& progress = ignoreProgress);

/// Sets the look's ambient model and floor, and the ambient colours, of the scene that was judged.
void applyFit(Scene& scene, const AmbientFit& fit);

/// Summarises the result in a sentence for the user.
QString verdictText(const Verdict& verdict);

} // namespace chiaro
