#include "model/trace/next_event.h"

namespace chiaro {

NextEvents::NextEvents(const glsl::SurfacePoint& surface, const Scattering& scattering, int shading, Sampler& sampler,
                       std::vector<LightCandidate>& candidates)
    : m_surface(surface), m_scattering(scattering),
      m_shading(shading != glsl::shadingPbr && surface.specular == glm::vec3(0) ? glsl::shadingMatte : shading),
      m_sampler(sampler.branch()), m_candidates(candidates)
{
}

void NextEvents::add(const LightTree::Entry* source, const glsl::LightSample& sample, const glm::vec3& light)
{
    if (const float luminance = glsl::luminance(light); luminance > 0)
        m_candidates.emplace_back(source, sample, light, luminance);
}

const glm::vec3& NextEvents::lobeDirection()
{
    return m_lobeDirection ? *m_lobeDirection
                           : m_lobeDirection.emplace(glsl::lobeDirection(m_surface, m_shading, m_sampler.pair()));
}

[[gnu::flatten]] void NextEvents::addLights(std::span<const LightTree::Pick> picks, int part)
{
    for (const auto& [lights, weight] : picks)
        for (const LightTree::Entry& light : lights)
            if (light.shape.shinesOn(part))
                addLight(light, weight);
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
    const bool usesLobe = m_shading != glsl::shadingMatte &&
                          glsl::lobeWidth(m_surface, m_shading) < 2 * glsl::apparentSize(emitter, seen);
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

void NextEvents::addEnvironment(const LightTree::Entry& light, const glm::mat3& colors)
{
    const Emitter& emitter = *light.shape.emitter;
    const auto [local, uv, density] = emitter.environment->sampler.pick(m_sampler.pair());
    const glm::vec3 l = glsl::emitterAxes(light.shape, emitter) * local;
    if (glsl::diffuseCosine(m_surface, l) <= 0 && glm::dot(m_surface.n, l) <= 0)
        return;
    const glsl::LightTerms terms = glsl::lightTerms(
        colors, {l, powerHeuristic(m_scattering.densityOf(l) / density) / (glsl::pi * density)}, m_surface, m_shading);
    add(&light, {.l = l, .reach = glsl::farAway, .strength = {}, .span = 0},
        glsl::imageAt(emitter.radiance, uv) * (terms.diffuse + terms.specular));
}

[[gnu::flatten]] glm::vec3 environmentAlong(const Scattering::Event& bounce, const ResolvedLight& environment,
                                            const glsl::SurfacePoint& surface, int shading)
{
    const Emitter& emitter = *environment.shape.emitter;
    const glm::vec2 uv = glsl::equirectangularUv(bounce.ray.direction * glsl::emitterAxes(environment.shape, emitter));
    const float strength =
        powerHeuristic(emitter.environment->sampler.densityAt(uv) / bounce.density) / (glsl::pi * bounce.density);
    const glsl::LightTerms terms = glsl::lightTerms(environment.colors, {bounce.l, strength}, surface, shading);
    return glsl::imageAt(emitter.radiance, uv) * (terms.diffuse + terms.specular);
}

void NextEvents::addGlow(const GlowingTriangles& glowing, int count)
{
    const float start = m_sampler.number();
    for (int index = 0; index < count; ++index) {
        const glsl::LightSample sample =
            glowing.sample(m_surface.position, (float(index) + start) / float(count), m_sampler.pair());
        if (sample.strength != glm::vec3(0))
            add(nullptr, sample, m_scattering.reflected(sample, count));
    }
}

} // namespace chiaro
