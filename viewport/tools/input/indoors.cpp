#include "viewport/tools/input/indoors.h"

#include "viewport/tools/input/navigation.h"

#include <glm/gtc/constants.hpp>

#include <algorithm>

namespace chiaro {
namespace {

/// A segment of a ray between two surfaces.
struct RayGap {
    float start = 0;
    float length = 0;
};

/// The nearest comes first.
std::vector<RayGap> gapsAlong(const Ray& ray, const RayScene& rays)
{
    constexpr std::size_t maxLayers = 24;
    std::vector<RayGap> gaps;
    std::optional<Hit> hit = rays.firstHit(ray);
    while (hit && gaps.size() < maxLayers) {
        const float start = glm::distance(ray.origin, hit->position);
        hit = rays.firstHit({hit->justBehind(), ray.direction});
        if (hit)
            gaps.push_back({start, hit->distance});
    }
    return gaps;
}

/// The distance to the next surface. It is 0 if there is none, so that a view out of a window is never chosen.
float clearDistance(const glm::vec3& from, const glm::vec3& way, const RayScene& rays)
{
    const std::optional<Hit> hit = rays.firstHit({from, way});
    return hit ? hit->distance : 0;
}

glm::vec3 eyeLevelAt(const glm::vec3& point, const RayScene& rays)
{
    // Eye height is in metres, but is clamped to the room's height in case the model has other units.
    constexpr float standing = 1.6f;
    const glm::vec3 up(0, 1, 0);
    const float below = clearDistance(point, -up, rays);
    const float height = below + clearDistance(point, up, rays);
    return below > 0 ? point + up * (std::clamp(standing, 0.1f * height, 0.7f * height) - below) : point;
}

} // namespace

std::optional<Camera> passedThroughWall(const Projector& view, QPointF pixel, const RayScene& rays)
{
    const Ray ray = view.rayAt(pixel);
    const std::vector<RayGap> gaps = gapsAlong(ray, rays);
    for (const RayGap& gap : gaps) {
        const float toSurface = gaps.front().start;
        if (gap.start < 10 * toSurface && gap.length > 20 * toSurface)
            return shifted(view.camera(), ray.direction * (gap.start + 0.02f * gap.length));
    }
    return std::nullopt;
}

std::optional<Camera> steppedInside(const Projector& view, QPointF pixel, const RayScene& rays)
{
    const Ray ray = view.rayAt(pixel);
    const std::vector<RayGap> gaps = gapsAlong(ray, rays);
    if (gaps.empty())
        return std::nullopt;
    const RayGap largest = std::ranges::max(gaps, {}, &RayGap::length);
    const glm::vec3 eye = eyeLevelAt(ray.at(largest.start + largest.length / 2), rays);

    // Find the longest horizontal line through that point that runs roughly the way the camera looks.
    constexpr int headings = 32;
    std::optional<Camera> best;
    float longest = 0;
    for (int heading = 0; heading < headings; ++heading) {
        const float angle = glm::two_pi<float>() * float(heading) / headings;
        const glm::vec3 way(std::sin(angle), 0, std::cos(angle));
        const float ahead = clearDistance(eye, way, rays);
        const float behind = clearDistance(eye, -way, rays);
        if (ahead == 0 || glm::dot(way, ray.direction) < 0 || ahead + behind <= longest)
            continue;
        longest = ahead + behind;
        best = view.camera();
        best->position = eye - 0.8f * behind * way;
        best->target = eye + 0.5f * ahead * way;
    }
    return best;
}

} // namespace chiaro
