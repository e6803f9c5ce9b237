#pragma once

#include "model/trace/glowing_triangles.h"
#include "model/trace/light_tree.h"
#include "model/trace/scattering.h"

namespace chiaro {

/// Light that would reach a surface along one path, if nothing blocked it.
struct LightCandidate {
    LightCandidate(const LightTree::Entry* from, const glsl::LightSample& along, const glm::vec3& color,
                   float brightness)
        : source(from), sample(along), light(color), luminance(brightness)
    {
    }

    const LightTree::Entry* source; ///< It is null for a glowing surface.
    glsl::LightSample sample;       ///< It is unused for a light with no size.
    glm::vec3 light;
    float luminance;
};

/// Next-event estimation: lists the ways in which light may come straight to one surface point. Their sum, each times
/// its visibility, is an unbiased estimate.
class NextEvents {
public:
    /// It appends to `candidates`. An environment's estimate is whole only with environmentAlong() the next bounce.
    NextEvents(const glsl::SurfacePoint& surface, const Scattering& scattering, int shading, Sampler& sampler,
               std::vector<LightCandidate>& candidates);

    /// `part` is the surface's PartInstance::number.
    void addLights(std::span<const LightTree::Pick> picks, int part);
    void addGlow(const GlowingTriangles& glowing, int count);

private:
    void add(const LightTree::Entry* source, const glsl::LightSample& sample, const glm::vec3& light);
    void addLight(const LightTree::Entry& light, float weight);
    void addSized(const LightTree::Entry& light, const glm::mat3& colors);
    void addEnvironment(const LightTree::Entry& light, const glm::mat3& colors);
    const glm::vec3& lobeDirection();

    const glsl::SurfacePoint& m_surface;
    const Scattering& m_scattering;
    int m_shading;
    Sampler m_sampler; ///< A branch of the path's, since the number of draws varies.
    std::optional<glm::vec3> m_lobeDirection;
    std::vector<LightCandidate>& m_candidates;
};

/// The part of an environment's light on a surface that a bounce finds, if nothing blocks it.
glm::vec3 environmentAlong(const Scattering::Event& bounce, const ResolvedLight& environment,
                           const glsl::SurfacePoint& surface, int shading);

} // namespace chiaro
