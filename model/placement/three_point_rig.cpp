#include "model/placement/three_point_rig.h"

#include "model/base/error.h"
#include "model/placement/placement.h"

#include <QCoreApplication>
#include <glm/trigonometric.hpp>

#include <algorithm>

namespace chiaro {
namespace {

struct RigText {
    Q_DECLARE_TR_FUNCTIONS(RigText)
};

struct RigRole {
    QString name;
    float bearing = 0;   ///< Degrees round the subject from the camera, towards the picture's right.
    float elevation = 0; ///< Degrees above the horizon.
    float brightness = 0;
};

struct RigSubject {
    glm::vec3 center{0};
    float radius = 0;
    std::function<bool(const Hit&)> owns = [](const Hit&) { return false; };
};

/// The distance from the subject's centre to the first surface that is not its own, up to `reach`.
float openLength(const RigSubject& subject, const glm::vec3& direction, float reach, const RayScene& rays)
{
    constexpr int maxOwnSurfaces = 64;
    const Ray ray{subject.center, direction};
    float passed = 1e-3f * subject.radius;
    for (int surface = 0; surface < maxOwnSurfaces && passed < reach; ++surface) {
        const auto hit = rays.firstHit({ray.at(passed), direction}, reach - passed);
        if (!hit)
            break;
        if (!subject.owns(*hit))
            return passed + hit->distance;
        passed += hit->distance + 1e-3f * subject.radius;
    }
    return reach;
}

/// The light's offset from the subject, in the direction nearest to `ideal` that has room for it.
glm::vec3 rigOffset(const RigSubject& subject, const glm::vec3& ideal, const RayScene& rays)
{
    constexpr int candidates = 256;
    constexpr float clearOfWall = 0.85f;
    const float wanted = 3.5f * subject.radius;
    glm::vec3 best = wanted * ideal;
    float bestScore = 0;
    for (int candidate = -1; candidate < candidates; ++candidate) {
        const glm::vec3 direction = candidate < 0 ? ideal : fibonacciDirection(candidate, candidates);
        const float distance = clearOfWall * openLength(subject, direction, wanted / clearOfWall, rays);
        const float room = std::min(distance / (2 * subject.radius), 1.0f);
        const float score = room * room * std::pow(1.01f + glm::dot(direction, ideal), 3.0f);
        if (score > bestScore) {
            bestScore = score;
            best = distance * direction;
        }
    }
    return best;
}

RigSubject rigSubject(const Scene& scene, int row, const PartNames& parts, const RayScene& rays, const Projector& view)
{
    const Object& object = scene.objects[row];
    const Bounds bounds = worldBounds(object, parts);
    if (bounds.isEmpty() || bounds.radius() == 0)
        throw Error(RigText::tr("Nothing of “%1” shows, so there is nothing to light.").arg(object.name));
    const auto ahead = rays.firstSeen(view.rayAt(view.center()));
    if (ahead && ahead->distance > 0 && bounds.distanceTo(view.camera().position) == 0) {
        const float radius = 0.4f * ahead->distance * halfExtent(view.camera(), 1).y;
        return {ahead->position + 0.05f * radius * ahead->normal, radius};
    }
    return {bounds.center(), bounds.radius(), [row, &parts, &model = modelOf(object)](const Hit& hit) {
                return hit.object == row && (parts.isEmpty() || parts.contains(model.parts[hit.part].name));
            }};
}

} // namespace

std::vector<Light> threePointRig(const Scene& scene, int row, const PartNames& parts, const RayScene& rays,
                                 const Projector& view)
{
    const RigSubject subject = rigSubject(scene, row, parts, rays, view);
    const glm::vec3 up(0, 1, 0);
    const glm::vec3 right = subject.center == view.camera().position
                                ? view.basis()[0]
                                : lookBasis(subject.center - view.camera().position)[0];
    const glm::vec3 toCamera = glm::cross(right, up);

    std::vector<Light> lights;
    for (const RigRole& role : {RigRole{RigText::tr("Key"), -45, 35, 0.8f}, RigRole{RigText::tr("Fill"), 55, 12, 0.25f},
                                RigRole{RigText::tr("Rim"), 150, 40, 0.9f}}) {
        const float bearing = glm::radians(role.bearing);
        const float elevation = glm::radians(role.elevation);
        const glm::vec3 level = std::cos(bearing) * toCamera + std::sin(bearing) * right;
        const glm::vec3 offset = rigOffset(subject, std::cos(elevation) * level + std::sin(elevation) * up, rays);
        const float distance = glm::length(offset);

        Light& light = lights.emplace_back();
        light.name = role.name;
        light.type = LightType::Spot;
        light.position = subject.center + offset;
        light.direction = -offset / distance;
        light.innerAngle = std::ceil(glm::degrees(std::asin(std::min(subject.radius / distance, 0.9f))));
        light.outerAngle = light.innerAngle + 12;
        suitBrightness(light, distance, role.brightness * std::exp2(-scene.look.exposure));
    }
    return lights;
}

} // namespace chiaro
