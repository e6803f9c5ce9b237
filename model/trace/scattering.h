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

/// The same surface with a lobe that is at least `width` wide, and reflects as much. A sharp highlight that is seen
/// through a wide bounce would only give specks.
glsl::SurfacePoint withWidenedLobe(glsl::SurfacePoint surface, int shading, float width);

/// How a path goes on from a surface: by a diffuse or a glossy bounce, or straight through.
class Scattering {
public:
    enum class Kind { None, Diffuse, Glossy, Through };
    struct Event {
        Kind kind = Kind::None;
        glm::vec3 weight{0}; ///< The factor on the path's throughput.
        Ray ray{};           ///< The rest are for a bounce.
        glm::vec3 l{0};      ///< The direction that was drawn. The ray's differs if that led into the surface.
        float density = 0;   ///< See densityOf().
    };

    Scattering(const RaySurface& surface, int shading, bool canBounce);

    Event sample(ShadowRays& origin, Sampler& sampler) const;
    /// How densely sample() draws a direction, per steradian.
    float densityOf(const glm::vec3& l) const;
    /// What the surface reflects of one of `count` samples of the glowing surfaces.
    glm::vec3 reflected(const glsl::LightSample& glow, int count) const;

private:
    glm::vec3 reflectedFrom(const glm::vec3& l, float strength) const;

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
