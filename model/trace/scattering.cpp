#include "model/trace/scattering.h"

#include "model/base/color_measures.h"

namespace chiaro {

glm::vec3 cosineDirection(const glm::vec3& n, glm::vec2 random)
{
    return glsl::frameAround(n) * glsl::offAxis(1 - std::sqrt(1 - random.x), random.y);
}

glsl::SurfacePoint withBlurredHighlight(glsl::SurfacePoint surface, int shading)
{
    constexpr float leastRoughness = 0.35f;
    constexpr float mostShininess = 40;
    if (shading == glsl::shadingPbr) {
        surface.shininess = std::max(surface.shininess, leastRoughness);
    } else if (surface.shininess > mostShininess) {
        surface.specular *= (mostShininess + 1) / (surface.shininess + 1);
        surface.shininess = mostShininess;
    }
    return surface;
}

Scattering::Scattering(const RaySurface& surface, int shading, bool canBounce)
    : m_point(surface.point), m_coverage(surface.coverage), m_transmittance(surface.transmittance), m_shading(shading),
      m_through(maxComponent(surface.transmittance))
{
    if (canBounce) {
        m_point.diffuse = glm::min(m_point.diffuse, 1.0f);
        m_diffuse = maxComponent(m_point.diffuse);
        m_glossy = maxComponent(m_point.specular);
        if (shading == glsl::shadingPbr) {
            m_glossy = glm::mix(m_glossy, 1.0f, glsl::schlickWeight(std::abs(glm::dot(m_point.n, m_point.v))));
        } else if (m_glossy > 0) {
            // Nothing keeps Phong's two terms from adding up to more than 1, and light would then grow with each
            // bounce.
            const float width = glsl::lobeWidth(m_point, shading);
            const float albedo = m_glossy * width * width;
            m_glossy = std::min(albedo, 1 - m_diffuse);
            m_point.specular *= m_glossy / albedo;
        }
        m_diffuse *= m_coverage;
        m_glossy *= m_coverage;
    }
    if (const float total = m_diffuse + m_glossy + m_through; total > 0) {
        m_diffuse /= total;
        m_glossy /= total;
        m_through /= total;
    }
}

float Scattering::diffuseDensity(const glm::vec3& l) const
{
    return m_diffuse * glsl::diffuseCosine(m_point, l) / glsl::pi;
}

glsl::LightTerms Scattering::termsOf(const glm::vec3& l, float strength) const
{
    return glsl::lightTerms(glm::mat3(glm::vec3(0), glm::vec3(1), glm::vec3(1)), {l, strength}, m_point, m_shading);
}

Scattering::Event Scattering::sample(ShadowRays& origin, Sampler& sampler) const
{
    const bool hasChoice = m_diffuse < 1 || m_point.translucency > 0;
    const float choice = hasChoice ? sampler.number() : sampler.skip();
    if (choice < m_through)
        return {Kind::Through, m_transmittance / m_through};
    if (m_diffuse + m_glossy <= 0)
        return {};

    const bool isGlossy = choice < m_through + m_glossy || m_diffuse == 0;
    const bool goesBehind = !isGlossy && choice > 1 - m_diffuse * m_point.translucency;
    const glm::vec2 random = sampler.pair();
    const glm::vec3 l = isGlossy ? glsl::lobeDirection(m_point, m_shading, random)
                                 : cosineDirection(goesBehind ? -m_point.n : m_point.n, random);
    const float density = isGlossy ? m_glossy * glsl::lobeDensity(m_point, m_shading, l) : diffuseDensity(l);
    if (!(density > 1e-12f))
        return {};
    glm::vec3 weight = m_point.diffuse * (m_coverage / m_diffuse);
    if (isGlossy || m_shading == glsl::shadingPbr) {
        const glsl::LightTerms terms = termsOf(l, m_coverage / (glsl::pi * density));
        weight = isGlossy ? terms.specular : terms.diffuse;
    }
    // A bent normal can send a ray into its own surface. Mirroring it back out loses no light.
    const Hit& hit = origin.hit();
    const glm::vec3 outwards = goesBehind ? -hit.normal : hit.normal;
    const Ray ray{goesBehind ? origin.behindWall() : hit.justInFront,
                  l - 2 * std::min(glm::dot(l, outwards), 0.0f) * outwards};
    return {isGlossy ? Kind::Glossy : Kind::Diffuse, weight, ray, density};
}

glm::vec3 Scattering::reflected(const glsl::LightSample& glow, int count) const
{
    const glsl::LightTerms terms = termsOf(glow.l, 1 / float(count));
    const float span = glow.span / float(count);
    glm::vec3 light = terms.diffuse * powerHeuristic(diffuseDensity(glow.l) * span);
    if (terms.specular != glm::vec3(0))
        light += terms.specular * powerHeuristic(m_glossy * glsl::lobeDensity(m_point, m_shading, glow.l) * span);
    return glow.strength * light;
}

} // namespace chiaro
