#pragma once

#include "model/rays/projector.h"
#include "model/rays/ray_scene.h"
#include "model/scene/scene.h"

#include <QPoint>

namespace chiaro {

/// Why a light gives a pixel no diffuse and no specular light. The first that applies counts.
enum class UnlitReason { None, Off, NoSurface, Dark, OutOfRange, OutsideCone, FacingAway, Blocked, Absorbed };

struct PartRow {
    int object = 0; ///< In Scene::objects.
    int part = 0;   ///< In that object's Model::parts.
};

/// What one light gives a pixel, in linear RGB before exposure.
struct LightContribution {
    int light = 0; ///< In Scene::lights.
    glm::vec3 ambient{0};
    glm::vec3 diffuse{0};
    glm::vec3 specular{0};
    UnlitReason unlitReason = UnlitReason::None;
    PartRow blocker{}; ///< With UnlitReason::Blocked: the nearest to the surface.

    glm::vec3 color() const { return ambient + diffuse + specular; }
};

/// A pixel of the shaded real-time picture, taken apart.
struct Probe {
    std::optional<Hit> surface; ///< At the pixel's centre, or else elsewhere in it.
    glm::vec3 color{0};         ///< The sum of all below.
    glm::vec3 emission{0};
    glm::vec3 background{0};
    /// Every light, brightest first. Of those that give nothing, the ones that come closest to it are first.
    std::vector<LightContribution> lights;
};

/// `rays` must hold the scene's objects. `pixel` counts from the top left. Takes time in step with the lights.
Probe probePixel(const Scene& scene, const RayScene& rays, const Projector& view, QPoint pixel);

} // namespace chiaro
