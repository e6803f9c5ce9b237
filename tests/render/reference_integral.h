#pragma once

#include "tests/render/reference_shading.h"

#include <functional>

/// Lights with a size, as docs/lighting.md defines them: by brute force, as the mean over a fine grid on their surface.
namespace chiaro::reference {

/// One point of a light: a point light or a sun, and its weight in the mean.
struct Speck {
    Light light;
    double weight;
};

/// `u` and `v` run evenly from 0 to 1 over the light's surface.
inline Speck speckOf(const Light& light, double u, double v, const Vector& point)
{
    constexpr double pi = std::numbers::pi;
    const Vector forward = glm::normalize(Vector(light.direction));
    const Vector level =
        std::abs(forward.y) == 1 ? Vector(1, 0, 0) : glm::normalize(glm::cross(forward, Vector(0, 1, 0)));
    const double roll = glm::radians<double>(light.roll);
    const Vector width = level * std::cos(roll) + glm::cross(forward, level) * std::sin(roll);
    const Vector height = glm::cross(width, forward);
    const Vector round = width * std::cos(2 * pi * v) + height * std::sin(2 * pi * v);

    Light speck = light;
    if (light.type == LightType::Directional) {
        const double edge = std::cos(glm::radians<double>(light.angularDiameter) / 2);
        const double cosine = glm::mix(1.0, edge, u);
        speck.direction = forward * cosine + round * std::sqrt(1 - cosine * cosine);
        return {speck, 2 / (1 + edge)};
    }
    Vector normal = forward;
    Vector offset = width * ((u - 0.5) * light.width) + height * ((v - 0.5) * light.height);
    double scale = 1; // The surface's area over what shows of it from straight ahead.
    if (light.type != LightType::Area) {
        normal = forward * (2 * u - 1) + round * (2 * std::sqrt(u - u * u));
        offset = normal * double(light.radius);
        scale = 4;
    } else if (light.shape == AreaShape::Disc) {
        offset = round * (std::sqrt(u) * light.width / 2);
    } else if (light.shape == AreaShape::Tube) {
        normal = forward * std::cos(2 * pi * v) + height * std::sin(2 * pi * v);
        offset = width * ((u - 0.5) * light.width) + normal * double(light.radius);
        scale = pi;
    }
    speck.type = LightType::Point;
    speck.position = Vector(light.position) + offset;
    return {speck, scale * std::max(glm::dot(normal, glm::normalize(point - Vector(speck.position))), 0.0)};
}

/// Whether the way from a point to a speck is free. It gets the speck's position, or a point far towards a sun.
using IsOpen = std::function<bool(const Vector& point, const Vector& speck)>;

inline Vector sizedLightAt(const Light& light, const Look& look, const ModelMaterial& material, const Vector& point,
                           const Vector& n, const Vector& eye, const IsOpen& isOpen)
{
    constexpr int steps = 64;
    const Material ambientOnly{material.phong.ambient, glm::vec3(0), glm::vec3(0)};
    const Material white{glm::vec3(0), glm::vec3(1), glm::vec3(0)};
    Vector sum(0);
    for (int index = 0; index < steps * steps; ++index) {
        const auto [speck, weight] =
            speckOf(light, (index + 0.5) / (steps * steps), glm::fract(index * std::numbers::phi), point);
        if (weight == 0)
            continue;
        const Vector source = isSun(speck) ? point - 1e4 * Vector(speck.direction) : Vector(speck.position);
        const Vector l = glm::normalize(source - point);
        Vector color = lightAt(speck, look, ambientOnly, point, n, eye);
        if (glm::dot(n, l) > 0 && isOpen(point, source))
            color = look.shading != ShadingModel::Pbr
                        ? lightAt(speck, look, material.phong, point, n, eye)
                        : color + lightAt(speck, look, white, point, n, eye) * std::numbers::pi *
                                      gltfBrdf(material.pbr, n, l, glm::normalize(eye - point));
        sum += weight * color;
    }
    return sum / double(steps * steps);
}

} // namespace chiaro::reference
