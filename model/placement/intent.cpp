#include "model/placement/intent.h"

#include <algorithm>

namespace chiaro {
namespace {

/// A light may go this fraction of the way to a wall. The gap keeps it from burning out a spot on that wall.
constexpr float wallFraction = 0.9f;

/// An offset that is large enough to clear the surface at `point` despite rounding.
float surfaceOffset(const glm::vec3& point, float scale)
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
    // Near the silhouette of a smooth mesh, the shading normal can ask for a light behind the triangle.
    if (glm::dot(toLight, surface.normal) <= 0)
        return std::nullopt;
    const Ray lifted{surface.position + surfaceOffset(surface.position, surface.distance) * surface.normal, toLight};
    const auto wall = rays.firstHit(lifted, distance / wallFraction);
    const float reached = wall ? wallFraction * wall->distance : distance;
    return reached > 0 ? std::optional(standingAlong(light, {surface.position, toLight}, reached)) : std::nullopt;
}

/// Whether `point` is visible from `eye` or from a place that is. A point inside a solid or outside a closed room is
/// not.
bool sharesSpace(const glm::vec3& point, const glm::vec3& eye, const RayScene& rays)
{
    constexpr int viewpoints = 96;
    if (!rays.isBlocked(eye, point))
        return true;
    const float reach = 4 * glm::distance(eye, point);
    for (int viewpoint = 0; viewpoint < viewpoints; ++viewpoint) {
        const Ray ray{eye, fibonacciDirection(viewpoint, viewpoints)};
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
    const float step = surfaceOffset(caster, glm::distance(eye, caster));
    if (glm::dot(caster - receiver.position, receiver.normal) <= step)
        return std::nullopt;
    const Ray toLight{caster, glm::normalize(caster - receiver.position)};
    if (isSun(light))
        return standingAlong(light, toLight, 0);

    // Surfaces divide the line into segments. The first segments may be inside the caster.
    constexpr int maxSegments = 8;
    float start = step;
    for (int segment = 0; segment < maxSegments; ++segment) {
        const float wanted = std::max(distance, 1.25f * start) - start;
        const auto wall = rays.firstHit({toLight.at(start), toLight.direction}, wanted / wallFraction);
        const float reached = start + (wall ? wallFraction * wall->distance : wanted);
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
