#pragma once

#include "model/scene/scene.h"
#include "model/trace/light_tree.h"
#include "model/trace/sampler.h"
#include "model/trace/surface.h"

#include <functional>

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
    glm::vec3 lightAlong(const Ray& ray, Sampler& sampler, Scratch& scratch) const;

    /// Hears of light that came from a lamp, or else from a glowing surface or the background, after so many bounces.
    using Tally = std::function<void(const Lamp* lamp, int bounces, const glm::vec3& light)>;

    /// The mean of `samples` such estimates, in pieces that add up to it. Each `index` has other noise.
    void tally(const Ray& ray, std::uint32_t index, int samples, const Tally& hear) const;

private:
    template <typename Hear>
    void followPath(Ray ray, Sampler& sampler, Scratch& scratch, const Hear& hear) const;
    template <bool SeenDirectly, typename Hear>
    void gatherDirectLight(const Hit& hit, const glsl::SurfacePoint& point, Sampler& sampler, Scratch& scratch,
                           const Hear& hear) const;

    Look m_look;
    RayScene m_rays;
    LightTree m_lights;
};

} // namespace chiaro
