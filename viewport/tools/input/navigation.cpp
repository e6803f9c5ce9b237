#include "viewport/tools/input/navigation.h"

#include "model/lights/light_pose.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>

namespace chiaro {
namespace {

/// Brings `camera` forward past any surface that stands between it and a subject of `radius` at its target.
Camera keptInRoom(Camera camera, float radius, const RayScene& rays)
{
    const glm::vec3 back = lookBasis(camera)[2];
    const Ray outwards{camera.target + 1.01f * radius * back, back};
    const float reach = glm::dot(camera.position - outwards.origin, back);
    if (const auto wall = reach > 0 ? rays.firstHit(outwards, reach) : std::nullopt)
        camera.position = outwards.at(0.9f * wall->distance);
    return camera;
}

} // namespace

glm::vec3 anchorAt(QPointF pixel, const Projector& view, const RayScene& rays)
{
    const auto hit = rays.firstSeen(view.rayAt(pixel));
    return hit && view.depthOf(hit->position) > 0 ? hit->position
                                                  : view.pointAt(pixel, view.depthOf(view.camera().target));
}

glm::vec3 orbitPivotAt(QPointF pixel, const Projector& view, const RayScene& rays)
{
    // The subject is at the camera's target, unless every surface near the middle of the picture is farther away.
    float nearest = std::numeric_limits<float>::max();
    for (int row = -2; row <= 2; ++row) {
        for (int column = -2; column <= 2; ++column) {
            const QPointF probe = view.center() + QPointF(column, row) * 0.06 * view.size().height();
            nearest = std::min(nearest, view.depthOf(anchorAt(probe, view, rays)));
        }
    }
    const float subjectDepth = std::max(nearest, view.depthOf(view.camera().target));
    const auto hit = rays.firstSeen(view.rayAt(pixel));
    return hit && view.depthOf(hit->position) <= 1.25f * subjectDepth ? hit->position
                                                                      : view.pointAt(view.center(), subjectDepth);
}

Camera orbited(const Camera& camera, const glm::vec3& pivot, float yaw, float pitch)
{
    const float steepest = glm::radians(89.0f);
    const glm::mat3 basis = lookBasis(camera);
    const float elevation = std::asin(std::clamp(-basis[2].y, -1.0f, 1.0f));
    const float allowed = std::clamp(elevation + pitch, -steepest, steepest) - elevation;
    const glm::quat turn = glm::angleAxis(yaw, glm::vec3(0, 1, 0)) * glm::angleAxis(allowed, basis[0]);

    Camera result = camera;
    result.position = pivot + turn * (camera.position - pivot);
    result.target = pivot + turn * (camera.target - pivot);
    return result;
}

Camera shifted(Camera camera, const glm::vec3& offset)
{
    camera.position += offset;
    camera.target += offset;
    return camera;
}

Camera panned(const Projector& view, const glm::vec3& anchor, QPointF pixels)
{
    return shifted(view.camera(), view.basis() * glm::vec3(-pixels.x(), pixels.y(), 0) * view.metresPerPixel(anchor));
}

Camera zoomed(const Projector& view, const glm::vec3& anchor, float factor)
{
    // Any nearer than this, floats could not represent the direction in which the camera looks.
    const float nearest = std::max(2e-3f, 1e-3f * glm::length(anchor));
    constexpr float farthest = 1e5f;
    const float depth = view.depthOf(anchor);
    if (depth <= 0)
        return view.camera();
    const float newDepth = std::clamp(depth * factor, std::min(depth, nearest), std::max(depth, farthest));

    Camera camera = view.camera();
    camera.position = glm::mix(anchor, camera.position, newDepth / depth);
    camera.target = camera.position + std::max(newDepth, nearest) * view.forward();
    return camera;
}

Camera framedOnScene(const Projector& view, const Scene& scene)
{
    Bounds bounds = worldBounds(scene);
    for (const Light& light : scene.lights)
        bounds.add(shapeBounds(light));
    if (!bounds.isEmpty() && bounds.radius() == 0)
        return shifted(view.camera(), bounds.center() - view.camera().target);
    return framed(view.camera(), bounds, view.aspect());
}

Camera framedOnObject(const Projector& view, const Object& object, const RayScene& rays, const PartNames& parts)
{
    const Bounds bounds = worldBounds(object, parts);
    return bounds.isEmpty() ? view.camera()
                            : keptInRoom(framed(view.camera(), bounds, view.aspect()), bounds.radius(), rays);
}

Camera framedOnLights(const Projector& view, const Scene& scene, const std::vector<int>& rows, const RayScene& rays)
{
    Bounds bounds;
    for (const int row : rows)
        bounds.add(shapeBounds(scene.lights[row]));
    if (bounds.isEmpty())
        return framedOnScene(view, scene);

    // A light may have no size, so show some of what it lights.
    const float room = rays.roomAround(bounds.center()).value_or(view.depthOf(view.camera().target));
    const Bounds padded{bounds.min - 0.25f * room, bounds.max + 0.25f * room};
    const Camera camera = framed(view.camera(), padded, view.aspect());
    return rows.size() == 1 ? keptInRoom(camera, 0.05f * room, rays) : camera;
}

} // namespace chiaro
