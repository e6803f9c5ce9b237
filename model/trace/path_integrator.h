#pragma once

#include "model/trace/next_event.h"
#include "model/trace/sampler.h"
#include "model/trace/surface.h"
#include "model/trace/trace_inputs.h"
#include "model/trace/visible_lights.h"

#include <functional>

namespace chiaro {

/// The path-tracing integrator, which estimates the light along single rays. It never changes, so threads may share it.
class PathIntegrator {
public:
    /// Memory that one thread reuses from path to path.
    struct Scratch {

        std::vector<LightTree::Pick> picks;
        std::vector<LightCandidate> candidates;
    };

    explicit PathIntegrator(const TraceInputs& inputs);

    /// An unbiased estimate of the light that comes back along a ray from the eye.
    glm::vec3 lightAlong(const Ray& ray, Sampler& sampler, Scratch& scratch) const;

    /// Receives one part of an estimate. `row` is the light that it came from, or none for a glowing surface or the
    /// background. `bounces` is 0 for direct light.
    using Sink = std::function<void(std::optional<int> row, int bounces, const glm::vec3& radiance)>;
    /// Estimates the mean of `samples` paths, and hands it to `receive` in parts that add up to it. Each `index` has
    /// its own noise.
    void splitByLight(const Ray& ray, std::uint32_t index, int samples, const Sink& receive) const;

private:
    template <typename Receive>
    void followPath(Ray ray, Sampler& sampler, Scratch& scratch, const Receive& receive) const;
    struct Path;
    struct Bounce;
    template <typename Receive>
    void receiveEnvironments(const Bounce& bounce, const glm::vec3& visibility, const Receive& receive) const;
    void listCandidates(const Path& path, const Hit& hit, const glsl::SurfacePoint& point, const Scattering& scattering,
                        float random, Sampler& sampler, Scratch& scratch) const;
    template <typename Receive>
    void traceCandidates(const Path& path, ShadowRays& origin, float random, Scratch& scratch,
                         const Receive& receive) const;

    TraceInputs m_inputs;
    RayScene m_rays;
    LightTree m_lights;
    std::vector<LightTree::Entry> m_environments;
    bool m_bouncesAreShadowRays = false; ///< Whether the same things block a bounce and each environment.
    GlowingTriangles m_glowing;
    VisibleLights m_visibleLights;
};

} // namespace chiaro
