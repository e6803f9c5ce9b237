#pragma once

#include "model/scene/scene.h"
#include "model/trace/light_tree.h"
#include "model/trace/sampler.h"
#include "model/trace/surface.h"

namespace chiaro {

/// Follows paths of light through a scene. It never changes, so threads may share it.
class PathScene {
public:
    /// Memory that one thread reuses from path to path.
    struct Scratch {
        struct Candidate {
            const Lamp* lamp;
            glm::vec3 light; ///< If nothing shadows it.
            float luminance;
        };

        std::vector<LightTree::Pick> picks;
        std::vector<Candidate> candidates;
    };

    PathScene(const Scene& scene, const RayScene* previous);

    /// An unbiased estimate of the light that comes back along a ray from the eye.
    glm::vec3 lightAlong(Ray ray, Sampler& sampler, Scratch& scratch) const;

private:
    template <bool SeenDirectly>
    glm::vec3 directLight(const Hit& hit, const glsl::SurfacePoint& point, Sampler& sampler, Scratch& scratch) const;

    Look m_look;
    RayScene m_rays;
    LightTree m_lights;
};

} // namespace chiaro
