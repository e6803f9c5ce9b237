#pragma once

#include "model/trace/shadow_rays.h"

#include <span>
#include <variant>

namespace chiaro {

/// A surface point whose soft shadow is wanted.
struct ShadowPoint {
    /// `surface` is left for the caller to set.
    ShadowPoint(const RayScene& scene, const Hit& hit) : rays(scene, hit) {} // NOLINT(*-member-init)

    ShadowRays rays;
    glsl::SurfacePoint surface;
};

/// Some of `count` samples that cover a light: `first`, `first + stride` and so on. See glsl::nthSample().
struct SampleRun {
    int count = 0;
    int first = 0;
    int stride = 1;

    int size() const { return count / stride; }
    bool operator==(const SampleRun&) const = default;
};

/// Samples of a distant light, whose strengths add up to the whole light's.
struct SampleList {
    std::vector<glsl::LightSample> traced;
    std::vector<glsl::LightSample> blocked; ///< These are known not to arrive.
};

using DiffuseSamples = std::variant<SampleRun, SampleList>;

/// The fraction of a light's diffuse and of its specular term that no shadow takes away.
struct SoftVisibility {
    glm::vec3 diffuse{0};
    glm::vec3 specular{0};
    float glossShare = 0; ///< How much of the unshadowed light is specular.
    float openness = 0;   ///< How much of the light's solid angle is in view, whatever its brightness.
};

/// Traces the shadow of a light with a size. Each result is the light that arrives along the samples over the light
/// that would arrive with nothing in the way (Heitz, Hill and McGuire, 2018), so it is exact where all or none is
/// blocked. If `specular` is empty, the diffuse result stands for both. Points that lie close together are quickest.
std::vector<SoftVisibility> softVisibilities(const RayScene& rays, std::span<ShadowPoint* const> points,
                                             const LightShape& light, int shading, const DiffuseSamples& diffuse,
                                             const SampleRun& specular);

} // namespace chiaro
