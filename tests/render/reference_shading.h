#pragma once

#include "model/scene/scene.h"

#include <glm/glm.hpp>

#include <numbers>

/// The lighting model of docs/lighting.md, written a second time, plainly and in doubles, to check the shaders by.
namespace chiaro::reference {

using Vector = glm::dvec3;

inline double shape(const Look& look, double nDotL)
{
    const double floor = look.ambientFloor;
    if (look.ambient == AmbientModel::Improved)
        return 1 - (1 - floor) * std::max(-nDotL, 0.0);
    if (look.ambient == AmbientModel::Wrapped)
        return floor + (1 - floor) * std::pow(0.5 + 0.5 * nDotL, 2);
    return 1;
}

inline double coneFactor(const Light& light, const Vector& l)
{
    if (light.type != LightType::Spot)
        return 1;
    const double cosine = glm::dot(l, -glm::normalize(Vector(light.direction)));
    const double outer = std::cos(glm::radians<double>(light.outerAngle));
    const double inner = std::cos(glm::radians<double>(light.innerAngle));
    if (inner == outer)
        return cosine > outer ? 1 : 0;
    const double t = std::clamp((cosine - outer) / (inner - outer), 0.0, 1.0);
    return light.edge == ConeEdge::Squared ? t * t : t;
}

/// Appendix B of the glTF 2.0 specification, term by term.
inline Vector gltfBrdf(const PbrMaterial& material, const Vector& n, const Vector& l, const Vector& v)
{
    const Vector h = glm::normalize(l + v);
    const double alpha2 = std::pow(material.roughness, 4);
    const double distribution =
        alpha2 / (std::numbers::pi * std::pow(std::pow(glm::dot(n, h), 2) * (alpha2 - 1) + 1, 2));
    const auto masking = [&](double cosine) {
        return 1 / (cosine + std::sqrt(alpha2 + (1 - alpha2) * cosine * cosine));
    };
    const double specular = distribution * masking(glm::dot(n, l)) * masking(glm::dot(n, v));
    const double schlick = std::pow(1 - std::abs(glm::dot(v, h)), 5);
    const Vector base = material.baseColor;
    const Vector metal = specular * (base + (1.0 - base) * schlick);
    const Vector dielectric = glm::mix(base / std::numbers::pi, Vector(specular), 0.04 + 0.96 * schlick);
    return glm::mix(dielectric, metal, double(material.metallic));
}

/// The Khronos PBR Neutral specification's equations.
inline Vector neutralToneMap(const Vector& c)
{
    const double x = std::min({c.r, c.g, c.b});
    const Vector lowered = c - (x <= 0.08 ? x - x * x / 0.16 : 0.04);
    const double p = std::max({lowered.r, lowered.g, lowered.b});
    if (p <= 0.76)
        return lowered;
    const double pn = 1 - 0.24 * 0.24 / (p + 1 - 2 * 0.76);
    const double g = 1 / (0.15 * (p - pn) + 1);
    return lowered * (pn / p * g) + pn * (1 - g);
}

inline Vector lightAt(const Light& light, const Look& look, const Material& material, const Vector& point, Vector n,
                      const Vector& eye)
{
    const Vector v = glm::normalize(eye - point);
    if (glm::dot(n, v) < 0)
        n = -n;
    Vector l = glm::normalize(-Vector(light.direction));
    double falloff = 1;
    if (light.type != LightType::Directional) {
        const double d = glm::distance(Vector(light.position), point);
        l = (Vector(light.position) - point) / d;
        const double window = light.range ? std::clamp(1 - std::pow(d / *light.range, 4), 0.0, 1.0) : 1;
        falloff = window / (light.constant + light.linear * d + light.quadratic * d * d);
    }
    const double nDotL = glm::dot(n, l);
    const double alignment =
        look.shading == ShadingModel::Phong ? glm::dot(v, glm::reflect(-l, n)) : glm::dot(n, glm::normalize(l + v));
    const double highlight = nDotL <= 0 ? 0 : std::pow(std::max(alignment, 0.0), material.shininess);
    return Vector(light.color) * (light.intensity * falloff * coneFactor(light, l)) *
           (Vector(light.ambient * material.ambient) * shape(look, nDotL) +
            Vector(light.diffuse * material.diffuse) * std::max(nDotL, 0.0) +
            Vector(light.specular * material.specular) * highlight);
}

/// With nothing in the way of any light.
inline Vector colorAt(const Scene& scene, const Material& material, const Vector& point, const Vector& n,
                      const Vector& eye)
{
    Vector sum(0);
    for (const Light& light : scene.lights)
        if (light.enabled)
            sum += lightAt(light, scene.look, material, point, n, eye);
    return sum;
}

/// From 0 to 255, not rounded.
inline double displayed(const Vector& linear, int channel, const Look& look)
{
    const Vector exposed = linear * std::exp2(double(look.exposure));
    double x = (look.toneMap == ToneMap::Neutral ? neutralToneMap(exposed) : exposed)[channel];
    if (look.toneMap == ToneMap::Reinhard)
        x = x / (1 + x);
    if (look.toneMap == ToneMap::Aces) {
        x *= 0.6;
        x = x * (2.51 * x + 0.03) / (x * (2.43 * x + 0.59) + 0.14);
    }
    x = std::min(x, 1.0);
    return 255 * (x <= 0.0031308 ? 12.92 * x : 1.055 * std::pow(x, 1 / 2.4) - 0.055);
}

/// Through the middle of a pixel counted from the top left. The camera must not look straight up or down.
inline Vector rayThrough(const Camera& camera, QSize size, int x, int y)
{
    const Vector forward = glm::normalize(Vector(camera.target - camera.position));
    const Vector right = glm::normalize(glm::cross(forward, Vector(0, 1, 0)));
    const double perPixel = 2 * std::tan(glm::radians<double>(camera.fov) / 2) / size.height();
    return glm::normalize(forward + perPixel * ((x + 0.5 - size.width() / 2.0) * right -
                                                (y + 0.5 - size.height() / 2.0) * glm::cross(right, forward)));
}

} // namespace chiaro::reference
