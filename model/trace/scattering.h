#pragma once

#include "model/trace/sampler.h"
#include "model/trace/shadow_rays.h"
#include "model/trace/surface.h"

namespace chiaro {

/// Veach's power heuristic: the weight of a sample, if another kind lies `ratio` times as densely.
inline float powerHeuristic(float ratio)
{
    return 1 / (1 + ratio * ratio);
}

/// Samples the hemisphere around `n` with a cosine-weighted density.
glm::vec3 cosineDirection(const glm::vec3& n, glm::vec2 random);

/// The same surface with a highlight that is not sharp. A sharp one that lights a matte surface would only give specks.
glsl::SurfacePoint withBlurredHighlight(glsl::SurfacePoint surface, int shading);

/// How a path goes on from a surface: by a diffuse or a glossy bounce, or straight through.
class Scattering {
public:
    enum class Kind { None, Diffuse, Glossy, Through };
    struct Event {
        Kind kind = Kind::None;
        glm::vec3 weight{0}; ///< The factor on the path's throughput.
        Ray ray{};           ///< These two are for a bounce.
        float density = 0;   ///< Per steradian, including the chance of its kind.
    };

    Scattering(const RaySurface& surface, int shading, bool canBounce);

    Event sample(ShadowRays& origin, Sampler& sampler) const;
    /// What the surface reflects of one of `count` samples of the glowing surfaces, which bounces can also find.
    glm::vec3 reflected(const glsl::LightSample& glow, int count) const;

private:
    float diffuseDensity(const glm::vec3& l) const;
    glsl::LightTerms termsOf(const glm::vec3& l, float strength) const;

    glsl::SurfacePoint m_point; ///< It reflects no more than it receives.
    float m_coverage;
    glm::vec3 m_transmittance;
    int m_shading;
    /// The chance of each kind. They add up to 1, or are all 0.
    float m_diffuse = 0;
    float m_glossy = 0;
    float m_through = 0;
};

} // namespace chiaro
