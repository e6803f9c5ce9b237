#include "model/rays/ray_scene.h"

#include "model/geometry/coplanar.h"
#include "model/rays/bvh.h"
#include "model/rays/ray_query.h"
#include "model/shading/shared_shading.h"

#include <glm/gtc/matrix_inverse.hpp>

#include <algorithm>
#include <deque>
#include <map>

namespace chiaro {
namespace {

using Counts = RayQuery::Counts;

/// Embree inverts transforms, so one that flattens a mesh is given an invisible thickness. Returns nothing if it leaves
/// only a line or a point, or if its inverse would scale `reach` metres past 1e18, where Embree aborts.
std::optional<glm::mat4> invertibleFor(glm::mat4 toWorld, double reach)
{
    constexpr double minThickness = 1e-7;
    glm::dmat3 axes(toWorld);
    for (int axis = 0; axis < 3; ++axis) {
        const glm::dvec3 area = glm::cross(axes[(axis + 1) % 3], axes[(axis + 2) % 3]);
        const double width = std::min(glm::length(axes[(axis + 1) % 3]), glm::length(axes[(axis + 2) % 3]));
        if (glm::length(axes[axis]) < minThickness * width && glm::length(area) > 0)
            toWorld[axis] = glm::vec4(axes[axis] = minThickness * width * glm::normalize(area), 0);
    }
    if (!std::isnormal(float(glm::determinant(axes))))
        return std::nullopt;
    const glm::dmat3 inverse = glm::inverse(axes);
    const double growth = glm::length(inverse[0]) + glm::length(inverse[1]) + glm::length(inverse[2]);
    return growth * reach < 1e18 ? std::optional(toWorld) : std::nullopt;
}

glm::vec3 magnitudeOf(const Bounds& bounds, const glm::mat4& toWorld)
{
    const glm::vec3 largest = glm::max(glm::abs(bounds.min), glm::abs(bounds.max));
    return glm::abs(toWorld[0]) * largest.x + glm::abs(toWorld[1]) * largest.y + glm::abs(toWorld[2]) * largest.z +
           glm::abs(toWorld[3]);
}

/// How far along the ray another surface may be from `hit` and still count as lying in its plane.
float coplanarTolerance(const Hit& hit, const Ray& ray)
{
    return std::max(hit.rounding, 1e-5f * hit.distance) / std::max(-glm::dot(hit.normal, ray.direction), 0.02f);
}

/// Calls trace(paths, results) for each packet's worth.
template <typename Result, typename Trace>
void forEachPacket(RayQuery::Paths paths, std::span<Result> results, const Trace& trace)
{
    for (std::size_t first = 0; first < paths.size(); first += RayScene::packetSize) {
        const std::size_t count = std::min<std::size_t>(RayScene::packetSize, paths.size() - first);
        trace(paths.subspan(first, count), results.subspan(first, count));
    }
}

} // namespace

struct RayScene::Trees {
    std::vector<Object> objects; ///< They are declared first, so that their meshes outlive the BVHs.
    std::deque<ModelMaterial> ownMaterials;
    std::map<std::pair<const Mesh*, bool>, Bvh> meshes; ///< The flag says whether its material is opaque.
    std::vector<PartInstance> instances;                ///< The index is Embree's instance ID.
    Bvh world;
    Bvh casters;
    Bvh reflectors; ///< All but the unlit parts.
    int partCount = 0;
    double reach = 1e7; ///< The farthest that a ray starts from an object: at a camera, a light or another object.

    void addObject(int row)
    {
        const Object& object = objects[row];
        const Model& model = modelOf(object);
        const glm::mat4 modelToWorld = transformOf(object);
        for (int index = 0; index < std::ssize(model.parts); ++index) {
            const Part& part = model.parts[index];
            const Mesh& mesh = model.meshes[part.mesh];
            const int number = partCount++;
            const PartOverride override = overrideOf(object, part);
            const std::optional<glm::mat4> invertible = invertibleFor(modelToWorld * part.transform, reach);
            if (!override.visible || mesh.indices.empty() || !invertible)
                continue;
            const glm::mat4& toWorld = *invertible;
            std::optional<ModelMaterial> changed = changedMaterialOf(object, part);
            const ModelMaterial& material =
                changed ? ownMaterials.emplace_back(std::move(*changed)) : model.materials[mesh.material];
            if (Bvh& bvh = meshes[{&mesh, material.isOpaque()}]; !bvh)
                bvh = bvhOf(mesh, material.isOpaque());
            instances.push_back(
                {row, index, &mesh, &material, toWorld, glm::inverseTranspose(glm::dmat3(glm::mat3(toWorld))),
                 magnitudeOf(mesh.bounds, toWorld), coplanarRank(material, mesh.bounds.transformed(toWorld)),
                 override.castsShadows && !material.isUnlit, number});
        }
    }

    /// Returns `same` if that holds just the instances that `filter` accepts.
    template <typename Filter>
    Bvh buildTopLevel(const Filter& filter, const Bvh& same, std::ptrdiff_t sameCount) const
    {
        if (same && std::ranges::count_if(instances, filter) == sameCount)
            return same;
        std::vector<BvhInstance> chosen;
        for (unsigned id = 0; id < instances.size(); ++id)
            if (const PartInstance& instance = instances[id]; std::invoke(filter, instance))
                chosen.push_back(
                    {id, meshes.at({instance.mesh, instance.material->isOpaque()}).get(), instance.toWorld});
        return bvhOver(chosen);
    }

    RayQuery query(const Bvh& bvh, Counts counts = Counts::Visible) const
    {
        return {bvh.get(), instances.data(), counts};
    }
};

RayScene::RayScene(std::vector<Object> objects) : m_trees(std::make_unique<Trees>())
{
    Trees& trees = *m_trees;
    trees.objects = std::move(objects);
    for (const Object& object : trees.objects)
        if (const Bounds bounds = worldBounds(object); !bounds.isEmpty())
            trees.reach = std::max(trees.reach, 2.0 * bounds.farthestFrom(glm::vec3(0)));
    for (int row = 0; row < std::ssize(trees.objects); ++row)
        trees.addObject(row);
    const auto isLit = [](const PartInstance& instance) { return !instance.material->isUnlit; };
    trees.world = trees.buildTopLevel([](const PartInstance&) { return true; }, nullptr, 0);
    trees.reflectors = trees.buildTopLevel(isLit, trees.world, std::ssize(trees.instances));
    trees.casters = trees.buildTopLevel(&PartInstance::castsShadows, trees.reflectors,
                                        std::ranges::count_if(trees.instances, isLit));
}

RayScene::~RayScene() = default;

std::optional<Hit> RayScene::firstHit(const Ray& ray, float reach) const
{
    return m_trees->query(m_trees->world, Counts::Solid).nearest({ray, reach});
}

std::optional<Hit> RayScene::firstSeen(const Ray& ray) const
{
    const auto isSolid = [this](const Hit& hit) {
        const PartInstance& instance = instanceOf(hit);
        return glsl::solidity(glsl::opacityAt({*instance.mesh, hit.triangle, hit.weights}, *instance.material)) >= 0.5f;
    };
    std::optional<Hit> hit = nextVisible(ray, RayKind::Camera);
    while (hit && !isSolid(*hit))
        hit = nextVisible(ray, RayKind::Camera, hit);
    return hit;
}

std::optional<Hit> RayScene::nextVisible(const Ray& ray, RayKind kind, const std::optional<Hit>& previous) const
{
    Segment rest{ray};
    const auto moveBehind = [&](const Hit& hit) {
        rest.start = std::nextafter(std::max(rest.start, hit.distance + coplanarTolerance(hit, ray)), rest.reach);
    };
    if (previous) {
        if (std::optional<Hit> hit = topmostAround(ray, kind, *previous, true))
            return hit;
        moveBehind(*previous);
    }
    while (std::optional<Hit> nearest = m_trees->query(m_trees->world).nearest(rest)) {
        // Looking for decals takes a second query, which is not worth its cost for bounced light.
        const ModelMaterial& material = *instanceOf(*nearest).material;
        if (kind == RayKind::Bounce && !material.isUnlit && (material.isDoubleSided || !nearest->isBackFace))
            return nearest;
        if (std::optional<Hit> hit = topmostAround(ray, kind, *nearest, false))
            return hit;
        if (kind == RayKind::Bounce && !material.isUnlit)
            return nearest;
        moveBehind(*nearest);
    }
    return std::nullopt;
}

/// Of the surfaces that show in the plane of `anchor`, finds the topmost one, or the topmost one below the anchor.
std::optional<Hit> RayScene::topmostAround(const Ray& ray, RayKind kind, const Hit& anchor, bool belowAnchor) const
{
    const auto orderOf = [this](const Hit& hit) { return std::pair(instanceOf(hit).coplanarRank, -hit.instance); };
    const float tolerance = coplanarTolerance(anchor, ray);
    const Segment around{ray, anchor.distance + tolerance, std::max(anchor.distance - tolerance, 0.0f)};
    RayQuery::Hits hits = m_trees->query(m_trees->world).others(around, anchor);
    hits.push_back(anchor);
    const Hit* topmost = nullptr;
    const Hit* nearest = &anchor;
    for (const Hit& hit : hits) {
        const ModelMaterial& material = *instanceOf(hit).material;
        const bool shows =
            (material.isDoubleSided || !hit.isBackFace) && (kind == RayKind::Camera || !material.isUnlit);
        if (shows && (!belowAnchor || orderOf(hit) > orderOf(anchor)) && (!topmost || orderOf(hit) < orderOf(*topmost)))
            topmost = &hit;
        nearest = hit.distance < nearest->distance ? &hit : nearest;
    }
    if (!topmost)
        return std::nullopt;
    // All surfaces of one plane get the same distance and the same way out, so that none shadows another.
    Hit hit = *topmost;
    hit.distance = anchor.distance;
    hit.justInFront = nearest->justInFront;
    return hit;
}

std::optional<Hit> RayScene::firstCaster(const Segment& path) const
{
    return m_trees->query(m_trees->casters).nearest(path);
}

glm::vec3 RayScene::transmittance(const Segment& path) const
{
    return m_trees->query(m_trees->casters).transmittance(path);
}

glm::vec3 RayScene::bounceTransmittance(const Segment& path) const
{
    return m_trees->query(m_trees->reflectors).transmittance(path);
}

bool RayScene::allLitPartsCast() const
{
    return m_trees->casters == m_trees->reflectors;
}

glm::vec3 RayScene::behindWall(const Hit& hit) const
{
    const Ray inwards{hit.justBehind(), -hit.normal};
    RayQuery::Hits layers = m_trees->query(m_trees->world).others({inwards, glsl::translucentWall}, hit);
    std::ranges::sort(layers, {}, &Hit::distance);
    glm::vec3 start = inwards.origin;
    for (const Hit& layer : layers) {
        if (instanceOf(layer).material->translucency == 0)
            break;
        start = layer.justBehind();
    }
    return start;
}

void RayScene::transmittances(std::span<const std::optional<Segment>> paths, std::span<glm::vec3> results) const
{
    RayQuery query = m_trees->query(m_trees->casters);
    forEachPacket(paths, results, [&](auto packet, auto into) { query.transmittances(packet, into); });
}

void RayScene::firstTriangles(std::span<const std::optional<Segment>> paths,
                              std::span<std::optional<Hit>> results) const
{
    RayQuery query = m_trees->query(m_trees->world, Counts::All);
    forEachPacket(paths, results, [&](auto packet, auto into) { query.nearest(packet, into); });
}

const std::vector<Object>& RayScene::objects() const
{
    return m_trees->objects;
}

const std::vector<PartInstance>& RayScene::instances() const
{
    return m_trees->instances;
}

bool RayScene::isBlocked(const glm::vec3& from, const glm::vec3& to) const
{
    const float distance = glm::distance(from, to);
    return distance > 0 && firstHit({from, (to - from) / distance}, 0.999f * distance);
}

std::optional<float> RayScene::roomAround(const glm::vec3& point) const
{
    constexpr int probes = 64;
    std::vector<float> distances;
    for (int probe = 0; probe < probes; ++probe)
        if (const auto hit = firstHit({point, fibonacciDirection(probe, probes)}); hit && hit->distance > 0)
            distances.push_back(hit->distance);
    if (distances.empty())
        return std::nullopt;
    // The upper quartile is used because, beside a wall, half of the probes say nothing about the room.
    std::ranges::sort(distances);
    return distances[3 * distances.size() / 4];
}

} // namespace chiaro
