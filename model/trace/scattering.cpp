#include "model/trace/scattering.h"

#include "model/base/color_measures.h"

namespace chiaro {

namespace {

/// Samples the hemisphere around `n` with a cosine-weighted density.
glm::vec3 cosineDirection(const glm::vec3& n, glm::vec2 random)
{
    const float radius = std::sqrt(random.x);
    const float angle = 2 * glsl::pi * random.y;
    return glsl::frameAround(n) *
           glm::vec3(radius * std::cos(angle), radius * std::sin(angle), std::sqrt(1 - random.x));
}

} // namespace

glsl::SurfacePoint withWidenedLobe(glsl::SurfacePoint surface, int shading, float width)
{
    const float own = glsl::lobeWidth(surface, shading);
    if (own >= width)
        return surface;
    if (shading == glsl::shadingPbr) {
        const float roughness = std::sqrt(width / 2);
        surface.specular *= glsl::unmaskedShare(surface.shininess, 1) / glsl::unmaskedShare(roughness, 1);
        surface.shininess = roughness;
    } else {
        const float narrowing = (own * own) / (width * width);
        surface.specular *= narrowing;
        surface.shininess = (surface.shininess + 1) * narrowing - 1;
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
            // A faint highlight is narrow, and mirrors bright things, so it needs more than its share.
            m_glossy =
                std::sqrt(glm::mix(m_glossy, 1.0f, glsl::schlickWeight(std::abs(glm::dot(m_point.n, m_point.v)))));
        } else if (m_glossy > 0) {
            // Nothing keeps Phong's two terms from adding up to more than 1, and light would then grow with each
            // bounce.
            const float width = glsl::lobeWidth(m_point, shading);
            const float albedo = m_glossy * width * width;
            m_glossy = std::min(albedo, 1.0f);
            m_point.specular *= std::min((1 - m_diffuse) / albedo, 1.0f);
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

float Scattering::densityOf(const glm::vec3& l) const
{
    const bool canMirror = m_glossy > 0 && glm::dot(m_point.n, l) > 0;
    return m_diffuse * glsl::diffuseCosine(m_point, l) / glsl::pi +
           (canMirror ? m_glossy * glsl::lobeDensity(m_point, m_shading, l) : 0);
}

glm::vec3 Scattering::reflectedFrom(const glm::vec3& l, float strength) const
{
    const glsl::LightTerms terms =
        glsl::lightTerms(glm::mat3(glm::vec3(0), glm::vec3(1), glm::vec3(1)), {l, strength}, m_point, m_shading);
    return terms.diffuse + terms.specular;
}

[[gnu::flatten]] Scattering::Event Scattering::sample(ShadowRays& origin, Sampler& sampler) const
{
    // One number both chooses the kind and is stretched for use within it, which keeps the samples evenly spread.
    glm::vec2 random = sampler.pair();
    const auto takes = [&](float chance) {
        const bool isTaken = random.x < chance;
        random.x = isTaken ? std::min(random.x / chance, 0.9999999f) : random.x - chance;
        return isTaken;
    };
    if (takes(m_through))
        return {Kind::Through, m_transmittance / m_through};
    const bool isGlossy = takes(m_glossy);
    const bool goesBehind = !isGlossy && takes(m_diffuse * m_point.translucency);
    if (!isGlossy && !goesBehind && !takes(m_diffuse * (1 - m_point.translucency)))
        return {};

    const glm::vec3 l = isGlossy ? glsl::lobeDirection(m_point, m_shading, random)
                                 : cosineDirection(goesBehind ? -m_point.n : m_point.n, random);
    const float density = densityOf(l);
    if (!(density > 1e-12f) || (isGlossy && glm::dot(m_point.n, l) <= 0))
        return {};
    const glm::vec3 weight =
        m_glossy > 0 ? reflectedFrom(l, m_coverage / (glsl::pi * density)) : m_point.diffuse * (m_coverage / m_diffuse);
    // A bent normal can send a ray into its own surface. Mirroring it back out loses no light.
    const Hit& hit = origin.hit();
    const glm::vec3 outwards = goesBehind ? -hit.normal : hit.normal;
    const Ray ray{goesBehind ? origin.behindWall() : hit.justInFront,
                  l - 2 * std::min(glm::dot(l, outwards), 0.0f) * outwards};
    return {isGlossy ? Kind::Glossy : Kind::Diffuse, weight, ray, l, density};
}

glm::vec3 Scattering::reflected(const glsl::LightSample& glow, int count) const
{
    return glow.strength *
           reflectedFrom(glow.l, powerHeuristic(densityOf(glow.l) * glow.span / float(count)) / float(count));
}

} // namespace chiaro
