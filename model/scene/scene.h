#pragma once

#include "model/scene/camera.h"
#include "model/scene/light.h"
#include "model/scene/look.h"
#include "model/scene/object.h"
#include "model/scene/variant.h"

#include <algorithm>
#include <tuple>
#include <vector>

namespace chiaro {

/// Everything that a document holds, as a plain value. Copies share their models.
struct Scene {
    std::vector<Object> objects;
    std::vector<Light> lights;
    std::vector<LightGroup> groups{}; ///< Their names are unique.
    std::vector<Camera> cameras;
    Look look;
    Comparison comparison;
    std::vector<Variant> variants{}; ///< Their names are unique.
    std::optional<Camera> view;      ///< The viewport's camera at the last save. Moving it is not an edit.
    UnknownKeys unknownKeys{};

    bool operator==(const Scene&) const = default;
};

/// Every field of a scene: first the lists, which an undo step stores row by row, then the rest. A field that is added
/// to Scene does not compile until it is added here, so undo cannot miss it.
template <typename SceneOrConst>
auto fieldsOf(SceneOrConst& scene)
{
    auto& [objects, lights, groups, cameras, look, comparison, variants, view, unknownKeys] = scene;
    return std::pair(std::tie(objects, lights, groups, cameras),
                     std::tie(look, comparison, variants, view, unknownKeys));
}

/// Calls `change` on each light that `isWanted`, in the scene and in its variants. A variant gets lighting of its own
/// only if one of its lights changes.
template <typename IsWanted, typename Change>
void changeLightsAndVariants(Scene& scene, const IsWanted& isWanted, const Change& change)
{
    const auto changeAll = [&](std::vector<Light>& lights) {
        for (Light& light : lights)
            if (isWanted(light))
                change(light);
    };
    changeAll(scene.lights);
    for (Variant& variant : scene.variants) {
        if (std::ranges::none_of(variant.lighting->lights, isWanted))
            continue;
        auto own = std::make_shared<Lighting>(*variant.lighting);
        changeAll(own->lights);
        variant.lighting = std::move(own);
    }
}

/// Gives an id to each object and light that needs one.
void assignIds(Scene& scene);

/// Throws Error if a list is longer than limits.h allows.
void checkListSizes(const Scene& scene);

/// The box around the objects' visible parts. Lights and cameras do not count.
Bounds worldBounds(const Scene& scene);

/// Counts the visible parts' triangles, once for each use of an instanced mesh.
std::int64_t triangleCount(const Scene& scene);

/// The first camera. Without one it is the saved view, or else a camera that frames the scene. `aspect` is width over
/// height.
Camera defaultCamera(const Scene& scene, float aspect);

} // namespace chiaro
