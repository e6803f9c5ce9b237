#include "model/trace/next_event.h"

namespace chiaro {

NextEvents::NextEvents(const glsl::SurfacePoint& surface, int shading, bool samplesLobe, Sampler& sampler,
                       std::vector<LightCandidate>& candidates)
    : m_surface(surface), m_shading(shading),
      m_samplesLobe(samplesLobe && (shading == glsl::shadingPbr || surface.specular != glm::vec3(0))),
      m_sampler(sampler.branch()), m_candidates(candidates)
{
}

void NextEvents::add(const LightTree::Entry* source, const glsl::LightSample& sample, const glm::vec3& light)
{
    if (const float luminance = glsl::luminance(light); luminance > 0)
        m_candidates.push_back({source, sample, light, luminance});
}

const glm::vec3& NextEvents::lobeDirection()
{
    return m_lobeDirection ? *m_lobeDirection
                           : m_lobeDirection.emplace(glsl::lobeDirection(m_surface, m_shading, m_sampler.pair()));
}

void NextEvents::addLight(const LightTree::Entry& light, float weight)
{
    const LightShape& shape = light.shape;
    if (shape.form() == glsl::formEnvironment) {
        addEnvironment(light, light.colors * weight);
    } else if (shape.hasSize()) {
        addSized(light, light.colors * weight);
    } else if (const glsl::Incidence incidence = shape.incidenceAt(m_surface.position);
               incidence.strength > 0 && (glm::dot(m_surface.n, incidence.l) > 0 || m_surface.translucency > 0)) {
        const glsl::LightTerms terms = shape.emitter ? light.draftTerms(m_surface, m_shading)
                                                     : glsl::lightTerms(light.colors, incidence, m_surface, m_shading);
        add(&light, {}, weight * (terms.diffuse + terms.specular));
    }
}

void NextEvents::addSized(const LightTree::Entry& light, const glm::mat3& colors)
{
    const Emitter& emitter = *light.shape.emitter;
    const glsl::Aperture seen = glsl::apertureOf(light.shape, emitter, m_surface.position);
    const glm::vec2 random = m_sampler.pair();
    if (seen.strength == glm::vec3(0))
        return;
    const glsl::LightSample sample = glsl::lightSample(light.shape, emitter, seen, random);
    const bool usesLobe =
        m_samplesLobe && glsl::lobeWidth(m_surface, m_shading) < 2 * glsl::apparentSize(emitter, seen);
    const glsl::LightTerms terms = usesLobe
                                       ? glsl::sampledTerms(colors, sample, m_surface, m_shading)
                                       : glsl::tintedTerms(colors, sample.l, sample.strength, m_surface, m_shading);
    add(&light, sample, terms.diffuse + terms.specular);
    if (!usesLobe)
        return;
    if (const auto mirrored = glsl::lightAlong(light.shape, emitter, seen, lobeDirection());
        mirrored.strength != glm::vec3(0))
        add(&light, mirrored, glsl::mirroredTerm(colors, mirrored, m_surface, m_shading));
}

/// Takes one direction where the map is bright, one by the cosine for the diffuse term, and one in the lobe.
void NextEvents::addEnvironment(const LightTree::Entry& light, const glm::mat3& colors)
{
    const Emitter& emitter = *light.shape.emitter;
    const DirectionSampler& directions = emitter.environment->sampler;
    const glm::mat3 axes = glsl::emitterAxes(light.shape, emitter);
    const auto sampleAt = [&](const glm::vec3& l, glm::vec2 uv, float density) {
        return glsl::LightSample{l, glsl::farAway, glsl::imageAt(emitter.radiance, uv) / (glsl::pi * density),
                                 1 / density};
    };
    const auto sampleAlong = [&](const glm::vec3& l) {
        const glm::vec2 uv = glsl::equirectangularUv(l * axes);
        return sampleAt(l, uv, directions.densityAt(uv));
    };
    const auto cosineRatio = [&](const glsl::LightSample& sample) {
        return std::max(glm::dot(m_surface.n, sample.l), 0.0f) * sample.span / glsl::pi;
    };

    const auto [local, uv, density] = directions.pick(m_sampler.pair());
    if (const glm::vec3 l = axes * local; glm::dot(m_surface.n, l) > 0 || m_surface.translucency > 0) {
        const glsl::LightSample bright = sampleAt(l, uv, density);
        const glsl::LightTerms terms = m_samplesLobe
                                           ? glsl::sampledTerms(colors, bright, m_surface, m_shading)
                                           : glsl::tintedTerms(colors, l, bright.strength, m_surface, m_shading);
        add(&light, bright, terms.diffuse * powerHeuristic(cosineRatio(bright)) + terms.specular);
    }
    if (m_surface.diffuse != glm::vec3(0)) {
        const glsl::LightSample matte = sampleAlong(cosineDirection(m_surface.n, m_sampler.pair()));
        const float ratio = cosineRatio(matte);
        add(&light, matte,
            glsl::tintedTerms(colors, matte.l, matte.strength * (ratio * powerHeuristic(ratio)), m_surface, m_shading)
                .diffuse);
    }
    if (m_samplesLobe && glm::dot(m_surface.n, lobeDirection()) > 0) {
        const glsl::LightSample mirrored = sampleAlong(lobeDirection());
        add(&light, mirrored, glsl::mirroredTerm(colors, mirrored, m_surface, m_shading));
    }
}

void NextEvents::addGlow(const GlowingTriangles& glowing, const Scattering& scattering, int count)
{
    const float start = m_sampler.number();
    for (int index = 0; index < count; ++index) {
        const glsl::LightSample sample =
            glowing.sample(m_surface.position, (float(index) + start) / float(count), m_sampler.pair());
        if (sample.strength != glm::vec3(0))
            add(nullptr, sample, scattering.reflected(sample, count));
    }
}

} // namespace chiaro
