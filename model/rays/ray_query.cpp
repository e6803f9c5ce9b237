#include "model/rays/ray_query.h"

#include "model/shading/shared_shading.h"

namespace chiaro {
namespace {

MeshPoint pointOf(const PartInstance& instance, const RTCHit& hit)
{
    return {*instance.mesh, int(hit.primID), {1 - hit.u - hit.v, hit.u, hit.v}};
}

/// It points out of the side from which the corners run anticlockwise, or clockwise if the instance is mirrored.
glm::vec3 faceNormalOf(const PartInstance& instance, const RTCHit& hit)
{
    return glm::normalize(instance.normalToWorld * glm::dvec3(hit.Ng_x, hit.Ng_y, hit.Ng_z));
}

RTCRayHit embreeRay(const Segment& path)
{
    const auto& [origin, direction] = path.ray;
    RTCRayHit ray{};
    ray.ray = {origin.x,    origin.y, origin.z,   path.start, direction.x, direction.y,
               direction.z, 0,        path.reach, ~0U,        0,           0};
    ray.hit.geomID = RTC_INVALID_GEOMETRY_ID;
    return ray;
}

struct Packet {
    explicit Packet(RayQuery::Paths paths)
    {
        for (unsigned lane = 0; lane < paths.size(); ++lane) {
            const std::optional<Segment>& path = paths[lane];
            if (!path)
                continue;
            isEmpty = false;
            active[lane] = -1;
            rays.ray.org_x[lane] = path->ray.origin.x;
            rays.ray.org_y[lane] = path->ray.origin.y;
            rays.ray.org_z[lane] = path->ray.origin.z;
            rays.ray.dir_x[lane] = path->ray.direction.x;
            rays.ray.dir_y[lane] = path->ray.direction.y;
            rays.ray.dir_z[lane] = path->ray.direction.z;
            rays.ray.tnear[lane] = path->start;
            rays.ray.tfar[lane] = path->reach;
            rays.ray.mask[lane] = ~0U;
            rays.ray.id[lane] = lane;
            rays.hit.geomID[lane] = RTC_INVALID_GEOMETRY_ID;
        }
    }

    RTCRayHit16 rays{};
    alignas(64) std::array<int, RayScene::packetSize> active{};
    bool isEmpty = true;
};

/// Calls accepts(hit, lane) for each of a filter's hits, and rejects those for which it returns false.
template <typename Accepts>
void filterHits(const RTCFilterFunctionNArguments* arguments, const Accepts& accepts)
{
    for (unsigned lane = 0; lane < arguments->N; ++lane)
        if (arguments->valid[lane] != 0 && !accepts(rtcGetHitFromHitN(arguments->hit, arguments->N, lane), lane))
            arguments->valid[lane] = 0;
}

} // namespace

void RayQuery::addFilters(RTCGeometry mesh)
{
    rtcSetGeometryIntersectFilterFunction(mesh, skipTransparent);
    rtcSetGeometryOccludedFilterFunction(mesh, attenuate);
}

std::optional<Hit> RayQuery::nearest(const Segment& path)
{
    RTCRayHit found = embreeRay(path);
    intersect(m_tree, found);
    if (found.hit.geomID == RTC_INVALID_GEOMETRY_ID)
        return std::nullopt;
    return describe(found.hit, path.ray, found.ray.tfar);
}

RayQuery::Hits RayQuery::others(const Segment& path, const Hit& known)
{
    Hits hits;
    m_ray = &path.ray;
    m_known = &known;
    m_hits = &hits;
    RTCRayHit ray = embreeRay(path);
    intersect(m_tree, ray, collect);
    m_hits = nullptr;
    return hits;
}

glm::vec3 RayQuery::transmittance(const Segment& path)
{
    Passage passage{path.ray.direction, glm::vec3(1), -1};
    m_passages = &passage;
    RTCRayHit ray = embreeRay(path);
    occlude(m_tree, ray.ray);
    m_passages = nullptr;
    return ray.ray.tfar < 0 ? glm::vec3(0) : passage.transmittance;
}

void RayQuery::nearest(Paths paths, std::span<std::optional<Hit>> results)
{
    Packet packet(paths);
    if (!packet.isEmpty)
        intersect(m_tree, packet.active.data(), packet.rays);
    for (unsigned lane = 0; lane < paths.size(); ++lane) {
        const RTCHit hit = rtcGetHitFromHitN(reinterpret_cast<RTCHitN*>(&packet.rays.hit), RayScene::packetSize, lane);
        if (const std::optional<Segment>& path = paths[lane]; path && hit.geomID != RTC_INVALID_GEOMETRY_ID)
            results[lane] = describe(hit, path->ray, packet.rays.ray.tfar[lane]);
        else
            results[lane].reset();
    }
}

void RayQuery::transmittances(Paths paths, std::span<glm::vec3> results)
{
    Packet packet(paths);
    const RTCRay16& rays = packet.rays.ray;
    std::array<Passage, RayScene::packetSize> passages{};
    for (unsigned lane = 0; lane < paths.size(); ++lane)
        passages[lane] = {{rays.dir_x[lane], rays.dir_y[lane], rays.dir_z[lane]}, glm::vec3(1), -1};
    m_passages = passages.data();
    if (!packet.isEmpty)
        occlude(m_tree, packet.active.data(), packet.rays.ray);
    m_passages = nullptr;
    for (unsigned lane = 0; lane < paths.size(); ++lane)
        results[lane] = paths[lane] && rays.tfar[lane] >= 0 ? passages[lane].transmittance : glm::vec3(0);
}

RayQuery& RayQuery::of(const RTCFilterFunctionNArguments* arguments)
{
    return *static_cast<RayQuery*>(arguments->context);
}

void RayQuery::skipTransparent(const RTCFilterFunctionNArguments* arguments)
{
    const RayQuery& query = of(arguments);
    if (query.m_counts == Counts::All)
        return;
    filterHits(arguments, [&](const RTCHit& hit, unsigned) {
        const PartInstance& instance = query.m_instances[hit.instID[0]];
        const glsl::Opacity opacity = glsl::opacityAt(pointOf(instance, hit), *instance.material);
        return query.m_counts == Counts::Solid ? glsl::solidity(opacity) >= 0.5f : opacity.coverage > 0;
    });
}

void RayQuery::attenuate(const RTCFilterFunctionNArguments* arguments)
{
    const RayQuery& query = of(arguments);
    filterHits(arguments, [&](const RTCHit& hit, unsigned lane) {
        const PartInstance& instance = query.m_instances[hit.instID[0]];
        const glsl::Opacity opacity = glsl::opacityAt(pointOf(instance, hit), *instance.material);
        if (opacity.coverage == 0)
            return false;
        Passage& passage = query.m_passages[RTCRayN_id(arguments->ray, arguments->N, lane)];
        const glm::vec3 passed = glsl::transmittance(opacity, glm::dot(faceNormalOf(instance, hit), passage.direction));
        // A ray through an edge hits both of its triangles, but must be dimmed only once.
        const float distance = RTCRayN_tfar(arguments->ray, arguments->N, lane);
        if (std::abs(distance - std::exchange(passage.lastDistance, distance)) > 1e-6f * distance)
            passage.transmittance *= passed;
        return passed == glm::vec3(0);
    });
}

void RayQuery::collect(const RTCFilterFunctionNArguments* arguments)
{
    const RayQuery& query = of(arguments);
    filterHits(arguments, [&](const RTCHit& hit, unsigned lane) {
        if (int(hit.instID[0]) != query.m_known->instance || int(hit.primID) != query.m_known->triangle)
            query.m_hits->push_back(
                query.describe(hit, *query.m_ray, RTCRayN_tfar(arguments->ray, arguments->N, lane)));
        return false;
    });
}

[[gnu::flatten]] Hit RayQuery::describe(const RTCHit& found, const Ray& ray, float distance) const
{
    const PartInstance& instance = m_instances[found.instID[0]];
    const MeshPoint point = pointOf(instance, found);
    Hit hit{.object = instance.object,
            .part = instance.part,
            .distance = distance,
            .instance = int(found.instID[0]),
            .triangle = int(found.primID),
            .weights = {1 - found.u - found.v, found.u, found.v}};
    // The position comes from the triangle, because a point along the ray loses precision as the ray gets longer.
    hit.position = instance.toWorld * glm::vec4(point.position(), 1);
    const glm::vec3 face = faceNormalOf(instance, found);
    hit.isBackFace = glm::dot(face, ray.direction) >= 0;
    hit.normal = hit.isBackFace ? -face : face;
    // The last term clears a larger surface in the same plane, whose own rounding may be coarser.
    hit.rounding = glm::dot(1.5e-6f * glm::abs(face) + 1e-7f, instance.magnitude) + 2e-6f * distance;
    hit.justInFront = hit.position + hit.rounding * (hit.normal - ray.direction);

    const glm::dvec3 blended = point.normal();
    const glm::vec3 smooth =
        blended == glm::dvec3(0) ? hit.normal : glm::vec3(glm::normalize(instance.normalToWorld * blended));
    hit.isBack = glm::dot(smooth, hit.normal) < 0;
    hit.shadingNormal = hit.isBack ? -smooth : smooth;
    return hit;
}

} // namespace chiaro
