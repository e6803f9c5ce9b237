#pragma once

#include "model/scene/camera.h"
#include "model/scene/light.h"
#include "model/scene/look.h"
#include "model/scene/object.h"
#include "model/scene/variant.h"

#include <vector>

namespace chiaro {

/// Everything that a document holds, as a plain value. Copies share their models.
struct Scene {
    std::vector<Object> objects;
    std::vector<Light> lights;
    std::vector<LightGroup> groups{}; ///< Their names differ.
    std::vector<Camera> cameras;
    Look look;
    Comparison comparison;
    std::vector<Variant> variants{}; ///< Their names differ.
    std::optional<Camera> view;      ///< Where the editor stood at the last save. Moving about is not an edit.
    UnknownKeys unknownKeys{};

    bool operator==(const Scene&) const = default;
};

/// Of the objects' visible parts alone.
Bounds worldBounds(const Scene& scene);

/// Of the visible parts. Counts each use of an instanced mesh.
std::int64_t triangleCount(const Scene& scene);

/// The first camera, else the saved view, else one that frames the scene. `aspect` is width over height.
Camera defaultCamera(const Scene& scene, float aspect);

} // namespace chiaro
