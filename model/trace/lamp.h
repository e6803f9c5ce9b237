#pragma once

#include "model/scene/light_source.h"
#include "model/scene/ray_scene.h"

namespace chiaro {

/// A light, ready to shade with on the CPU.
struct Lamp {
    glsl::LightSource source;
    bool isDirectional;
    bool castsShadows;
    int row = 0; ///< In Scene::lights.

    Lamp(const Light& light, bool shadowsAllowed)
        : source(sourceOf(light)), isDirectional(!hasPosition(light)), castsShadows(light.shadows && shadowsAllowed)
    {
    }

    glsl::Incidence incidenceAt(const glm::vec3& point) const
    {
        return isDirectional ? glsl::directionalIncidence(source) : glsl::localIncidence(source, point);
    }

    /// From a point to the light. It stops just short, so that a surface on which the light rests casts no shadow.
    Segment pathFrom(const glm::vec3& point) const
    {
        if (isDirectional)
            return {{point, -source.direction}};
        const float distance = std::max(glm::distance(point, source.position), 1e-12f);
        return {{point, (source.position - point) / distance}, 0.9999f * distance};
    }
};

struct Scene;

/// The lights that shine, with groups and solo applied.
std::vector<Lamp> lampsOf(const Scene& scene);

} // namespace chiaro
