#pragma once

#include "model/trace/glowing_triangles.h"
#include "model/trace/light_tree.h"
#include "model/trace/scattering.h"

namespace chiaro {

/// Light that would reach a surface along one path, if nothing blocked it.
struct LightCandidate {
    const LightTree::Entry* source; ///< It is null for a glowing surface.
    glsl::LightSample sample;       ///< It is unused for a light with no size.
    glm::vec3 light;
    float luminance;
};

/// Next-event estimation: lists the ways in which light may come straight to one surface point. Their sum, each times
/// its visibility, is an unbiased estimate.
class NextEvents {
public:
    /// A lobe's samples are needed only where a highlight may be sharp. It appends to `candidates`.
    NextEvents(const glsl::SurfacePoint& surface, int shading, bool samplesLobe, Sampler& sampler,
               std::vector<LightCandidate>& candidates);

    /// `weight` is one over the chance that this light was picked.
    void addLight(const LightTree::Entry& light, float weight);
    void addGlow(const GlowingTriangles& glowing, const Scattering& scattering, int count);

private:
    void add(const LightTree::Entry* source, const glsl::LightSample& sample, const glm::vec3& light);
    void addSized(const LightTree::Entry& light, const glm::mat3& colors);
    void addEnvironment(const LightTree::Entry& light, const glm::mat3& colors);
    const glm::vec3& lobeDirection();

    const glsl::SurfacePoint& m_surface;
    int m_shading;
    bool m_samplesLobe;
    Sampler m_sampler; ///< A branch of the path's, since the number of draws varies.
    std::optional<glm::vec3> m_lobeDirection;
    std::vector<LightCandidate>& m_candidates;
};

} // namespace chiaro
