#include "model/placement/intent.h"

#include <algorithm>

namespace chiaro {
namespace {

/// How much of the way to a wall a light may go. The rest keeps it from burning a spot on that wall.
constexpr float wayToWall = 0.9f;

/// A step that clears the surface at `point`, whatever the rounding there.
float clearingStep(const glm::vec3& point, float scale)
{
    return 1e-4f * scale + 1e-6f * glm::length(point);
}

Light standingAlong(Light light, const Ray& toLight, float distance)
{
    light.direction = -toLight.direction;
    if (hasPosition(light))
        light.position = toLight.at(distance);
    return light;
}

std::optional<Light> shiningAlong(const Light& light, const Hit& surface, const glm::vec3& toLight, float distance,
                                  const RayScene& rays)
{
    // Near a smooth outline, the shading normal can ask for a light behind the triangle.
    if (glm::dot(toLight, surface.normal) <= 0)
        return std::nullopt;
    const Ray lifted{surface.position + clearingStep(surface.position, surface.distance) * surface.normal, toLight};
    const auto wall = rays.firstHit(lifted, distance / wayToWall);
    const float reached = wall ? wayToWall * wall->distance : distance;
    return reached > 0 ? std::optional(standingAlong(light, {surface.position, toLight}, reached)) : std::nullopt;
}

/// Whether `point` is in sight of `eye`, or of some place that is: so not inside a solid or outside a closed room.
bool sharesSpace(const glm::vec3& point, const glm::vec3& eye, const RayScene& rays)
{
    constexpr int lookouts = 96;
    if (!rays.isBlocked(eye, point))
        return true;
    const float reach = 4 * glm::distance(eye, point);
    for (int lookout = 0; lookout < lookouts; ++lookout) {
        const Ray ray{eye, fibonacciDirection(lookout, lookouts)};
        const auto wall = rays.firstHit(ray, reach);
        if (!rays.isBlocked(ray.at(0.8f * (wall ? wall->distance : reach)), point))
            return true;
    }
    return false;
}

} // namespace

float workingDistance(const Light& light, const glm::vec3& point)
{
    const float distance = std::max(glm::distance(light.position, point), 1e-3f);
    return light.range && distance >= 0.9f * *light.range ? 0.5f * *light.range : distance;
}

std::optional<Light> aimedAt(Light light, const glm::vec3& point)
{
    if (point == light.position)
        return std::nullopt;
    light.direction = glm::normalize(point - light.position);
    return light;
}

std::optional<Light> litHeadOn(const Light& light, const Hit& surface, float distance, const RayScene& rays)
{
    return shiningAlong(light, surface, surface.shadingNormal, distance, rays);
}

std::optional<Light> withHighlightAt(const Light& light, const Hit& surface, const glm::vec3& eye, float distance,
                                     const RayScene& rays)
{
    const glm::vec3 mirrored = glm::reflect(glm::normalize(surface.position - eye), surface.shadingNormal);
    return shiningAlong(light, surface, mirrored, distance, rays);
}

std::optional<Light> castingShadow(const Light& light, const glm::vec3& caster, const Hit& receiver,
                                   const glm::vec3& eye, float distance, const RayScene& rays)
{
    const float step = clearingStep(caster, glm::distance(eye, caster));
    if (glm::dot(caster - receiver.position, receiver.normal) <= step)
        return std::nullopt;
    const Ray toLight{caster, glm::normalize(caster - receiver.position)};
    if (!hasPosition(light))
        return standingAlong(light, toLight, 0);

    // The line runs through stretches between surfaces. The first ones may be the inside of the caster.
    constexpr int maxStretches = 8;
    float start = step;
    for (int stretch = 0; stretch < maxStretches; ++stretch) {
        const float wanted = std::max(distance, 1.25f * start) - start;
        const auto wall = rays.firstHit({toLight.at(start), toLight.direction}, wanted / wayToWall);
        const float reached = start + (wall ? wayToWall * wall->distance : wanted);
        if (sharesSpace(toLight.at(reached), eye, rays))
            return standingAlong(light, toLight, reached);
        const auto exit = wall ? wall : rays.firstHit({toLight.at(start), toLight.direction});
        if (!exit)
            break;
        start += exit->distance + step;
    }
    return std::nullopt;
}

} // namespace chiaro
