#pragma once

#include "model/lights/resolved_light.h"

namespace chiaro {

/// All that the path tracer knows of a scene. It sees nothing else, so equal inputs give equal pictures, and comparing
/// them tells the viewport whether to start tracing again.
struct TraceInputs {
    explicit TraceInputs(const Scene& scene)
        : objects(scene.objects), lights(resolveLights(scene)), shading(scene.look.shading),
          background(backgroundOf(scene)), bounces(scene.look.bounces), seed(scene.look.seed)
    {
        // Bounced light takes the place of ambient, so editing a light's ambient must not count as a change.
        for (std::optional<ResolvedLight>& light : lights)
            if (light)
                light->colors[ambientTerm] = glm::vec3(0);
    }

    std::vector<Object> objects;
    ResolvedLights lights;
    ShadingModel shading;
    glm::vec3 background;
    int bounces;
    int seed;

    bool operator==(const TraceInputs&) const = default;
};

} // namespace chiaro
