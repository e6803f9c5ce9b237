#include "model/placement/intent.h"

#include "model/lights/light_pose.h"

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
    aimLight(light, -toLight.direction);
    if (hasPosition(light))
        light.position = toLight.at(distance);
    return light;
}

/// Like standingAlong(), but an area light comes closer, down to `nearest`, if that takes its rim out of a wall.
Light fittedAlong(const Light& start, const Ray& toLight, float nearest, float distance, const RayScene& rays)
{
    Light light = standingAlong(start, toLight, distance);
    const auto fitsAt = [&](float along) {
        light.position = toLight.at(along);
        return roomForShape(light, rays) >= 1;
    };
    nearest = std::max(nearest, 0.4f * distance);
    if (!hasSurface(light) || nearest >= distance || fitsAt(distance))
        return light;
    if (fitsAt(nearest)) {
        for (int step = 0; step < 10; ++step) {
            const float middle = (nearest + distance) / 2;
            (fitsAt(middle) ? nearest : distance) = middle;
        }
        distance = nearest;
    }
    light.position = toLight.at(distance);
    return light;
}

std::optional<Light> shiningAlong(const Light& light, const Hit& surface, const glm::vec3& toLight, float distance,
                                  const RayScene& rays)
{
    // Near the silhouette of a smooth mesh, the shading normal can ask for a light behind the triangle.
    if (glm::dot(toLight, surface.normal) <= 0 || isEnvironment(light))
        return std::nullopt;
    const Ray lifted{surface.position + surfaceOffset(surface.position, surface.distance) * surface.normal, toLight};
    const auto wall = rays.firstHit(lifted, distance / wallFraction);
    const float reached = wall ? wallFraction * wall->distance : distance;
    return reached > 0 ? std::optional(fittedAlong(light, {surface.position, toLight}, 0, reached, rays))
                       : std::nullopt;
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

float roomForShape(const Light& light, const RayScene& rays)
{
    const glm::mat3 axes = axesOf(light);
    const glm::vec3 half = halfSizeOf(light);
    float room = 1;
    for (const float x : {-1.0f, 0.0f, 1.0f}) {
        for (const float y : {-1.0f, 0.0f, 1.0f}) {
            const glm::vec3 offset = axes * (half * glm::vec3(x, y, 0)) / wallFraction;
            const float reach = glm::length(offset);
            if (const auto wall = reach > 0 ? rays.firstHit({light.position, offset / reach}, reach) : std::nullopt)
                room = std::min(room, wall->distance / reach);
        }
    }
    return room;
}

float workingDistance(const Light& light, const glm::vec3& point)
{
    const float distance = std::max(glm::distance(light.position, point), 1e-3f);
    return light.range && distance >= 0.9f * *light.range ? 0.5f * *light.range : distance;
}

std::optional<Light> aimedAt(Light light, const glm::vec3& point)
{
    if (point == light.position || isEnvironment(light))
        return std::nullopt;
    aimLight(light, glm::normalize(point - light.position));
    return light;
}

Light mountedOn(Light light, const Hit& surface)
{
    if (hasDirection(light)) {
        aimLight(light, surface.normal);
        if (rollMatters(light))
            light.roll = 90 * std::round(light.roll / 90) + 0.0f;
    }
    // A lamp that shines backwards too would burn out a surface that it touched.
    const bool isFlat = hasSurface(light) && light.shape != AreaShape::Tube;
    const float gap = (isFlat ? 0.002f : 0.01f) * surface.distance + surfaceOffset(surface.position, 0);
    light.position = surface.position + (gap + halfSizeOf(light).z) * surface.normal;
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
    if (glm::dot(caster - receiver.position, receiver.normal) <= step || isEnvironment(light))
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
            return fittedAlong(light, toLight, 1.25f * start, reached, rays);
        const auto exit = wall ? wall : rays.firstHit({toLight.at(start), toLight.direction});
        if (!exit)
            break;
        start += exit->distance + step;
    }
    return std::nullopt;
}

} // namespace chiaro
