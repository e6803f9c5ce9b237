#include "viewport/tools/indoors.h"

#include "viewport/tools/navigation.h"

#include <glm/gtc/constants.hpp>

#include <algorithm>

namespace chiaro {
namespace {

/// A stretch of a ray between two surfaces.
struct Hollow {
    float start = 0;
    float length = 0;
};

/// Nearest first.
std::vector<Hollow> hollowsAlong(const Ray& ray, const RayScene& rays)
{
    constexpr std::size_t maxLayers = 24;
    std::vector<Hollow> hollows;
    std::optional<Hit> hit = rays.firstHit(ray);
    while (hit && hollows.size() < maxLayers) {
        const float start = glm::distance(ray.origin, hit->position);
        hit = rays.firstHit({hit->justBehind(), ray.direction});
        if (hit)
            hollows.push_back({start, hit->distance});
    }
    return hollows;
}

/// 0 in the open, so that no view is chosen for looking out of a window.
float clearRun(const glm::vec3& from, const glm::vec3& way, const RayScene& rays)
{
    const std::optional<Hit> hit = rays.firstHit({from, way});
    return hit ? hit->distance : 0;
}

glm::vec3 eyeLevelAt(const glm::vec3& point, const RayScene& rays)
{
    constexpr float standing = 1.6f; // Metres, unless the room's height says that the model is not in them.
    const glm::vec3 up(0, 1, 0);
    const float below = clearRun(point, -up, rays);
    const float height = below + clearRun(point, up, rays);
    return below > 0 ? point + up * (std::clamp(standing, 0.1f * height, 0.7f * height) - below) : point;
}

} // namespace

std::optional<Camera> passedThroughWall(const Projector& view, QPointF pixel, const RayScene& rays)
{
    const Ray ray = view.rayAt(pixel);
    const std::vector<Hollow> hollows = hollowsAlong(ray, rays);
    for (const Hollow& hollow : hollows) {
        const float toSurface = hollows.front().start;
        if (hollow.start < 10 * toSurface && hollow.length > 20 * toSurface)
            return shifted(view.camera(), ray.direction * (hollow.start + 0.02f * hollow.length));
    }
    return std::nullopt;
}

std::optional<Camera> steppedInside(const Projector& view, QPointF pixel, const RayScene& rays)
{
    const Ray ray = view.rayAt(pixel);
    const std::vector<Hollow> hollows = hollowsAlong(ray, rays);
    if (hollows.empty())
        return std::nullopt;
    const Hollow largest = std::ranges::max(hollows, {}, &Hollow::length);
    const glm::vec3 eye = eyeLevelAt(ray.at(largest.start + largest.length / 2), rays);

    // The longest line through that point, among those that carry on roughly the way the camera looks.
    constexpr int headings = 32;
    std::optional<Camera> best;
    float longest = 0;
    for (int heading = 0; heading < headings; ++heading) {
        const float angle = glm::two_pi<float>() * float(heading) / headings;
        const glm::vec3 way(std::sin(angle), 0, std::cos(angle));
        const float ahead = clearRun(eye, way, rays);
        const float behind = clearRun(eye, -way, rays);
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
