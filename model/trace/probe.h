#pragma once

#include "model/rays/projector.h"
#include "model/rays/ray_scene.h"
#include "model/scene/scene.h"

#include <QPoint>

namespace chiaro {

/// Why a light gives a pixel no diffuse and no specular light. The first that applies counts.
enum class UnlitReason {
    None,
    Off,
    NoSurface,
    Dark,
    NotLinked,
    OutOfRange,
    OutsideCone,
    BehindLight,
    OutsideProfile,
    MaskedByGobo,
    FacingAway,
    Blocked,
    Absorbed
};

struct PartRow {
    int object = 0; ///< A row of Scene::objects.
    int part = 0;   ///< An index into that object's Model::parts.
};

/// What one light gives a pixel, in linear RGB before exposure.
struct LightContribution {
    int light = 0; ///< A row of Scene::lights.
    glm::vec3 ambient{0};
    glm::vec3 diffuse{0};
    glm::vec3 specular{0};
    UnlitReason unlitReason = UnlitReason::None;
    PartRow blocker{}; ///< For UnlitReason::Blocked, the blocker nearest to the surface.

    glm::vec3 color() const { return ambient + diffuse + specular; }
};

/// One pixel of the real-time picture, split into what each light contributes.
struct Probe {
    std::optional<Hit> surface; ///< The surface at the pixel's centre or, failing that, elsewhere in it.
    glm::vec3 color{0};         ///< The sum of the members below.
    glm::vec3 emission{0};      ///< From glowing surfaces, and the shapes of visible lights.
    glm::vec3 background{0};    ///< Or the backdrop.
    /// Every light, brightest first. Lights that give nothing are ordered by how nearly they reach the pixel.
    std::vector<LightContribution> lights;
};

/// `rays` must hold the scene's objects. `pixel` counts from the top left. The time grows linearly with the lights.
Probe probePixel(const Scene& scene, const RayScene& rays, const Projector& view, QPoint pixel);

} // namespace chiaro
