#pragma once

#include "model/lights/resolved_light.h"
#include "model/rays/ray.h"

namespace chiaro {

/// A light as the camera sees it along one ray.
struct Glow {
    int row = 0; ///< Its row in Scene::lights.
    float distance = 0;
    glm::vec3 value{0};
};

/// The lights that the camera sees. A shape hides what is behind it, and the suns and environments add up.
class VisibleLights {
public:
    explicit VisibleLights(const ResolvedLights& lights);

    std::optional<Glow> nearestShape(const Ray& ray) const;

    /// Calls visit(glow) for each light in the backdrop.
    template <typename Visit>
    void forEachDistant(const Ray& ray, const Visit& visit) const
    {
        for (const Entry& light : m_distant)
            visit(light.glowAlong(ray));
    }

private:
    struct Entry : ResolvedLight {
        int row = 0;

        Glow glowAlong(const Ray& ray) const;
    };

    std::vector<Entry> m_shapes;
    std::vector<glm::vec4> m_bounds; ///< The centre and the squared radius of a ball around each shape.
    std::vector<Entry> m_distant;
};

} // namespace chiaro
