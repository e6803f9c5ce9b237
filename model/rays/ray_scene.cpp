#include "model/rays/ray_scene.h"

#include "model/base/error.h"
#include "model/geometry/mesh_point.h"

#include <QCoreApplication>
#include <glm/gtc/matrix_inverse.hpp>
#include <glm/gtc/type_ptr.hpp>

#if CHIARO_EMBREE_MAJOR >= 4
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

#include <algorithm>
#include <deque>
#include <functional>
#include <unordered_map>

namespace chiaro {
namespace {

using EmbreeDevice = std::shared_ptr<RTCDeviceTy>;
using EmbreeTree = std::shared_ptr<RTCSceneTy>;

void checkEmbree(RTCDevice device)
{
    if (const RTCError error = rtcGetDeviceError(device); error != RTC_ERROR_NONE)
        throw Error(QCoreApplication::translate("RayScene", "Embree cannot index the geometry (error %1)").arg(error));
}

EmbreeDevice newEmbreeDevice()
{
    RTCDevice device = rtcNewDevice(nullptr);
    checkEmbree(device);
    return {device, rtcReleaseDevice};
}

EmbreeTree newEmbreeTree(RTCDevice device)
{
    EmbreeTree tree(rtcNewScene(device), rtcReleaseScene);
    rtcSetSceneFlags(tree.get(), RTC_SCENE_FLAG_ROBUST);
    return tree;
}

#if CHIARO_EMBREE_MAJOR >= 4
using EmbreeContext = RTCRayQueryContext;
#else
using EmbreeContext = RTCIntersectContext;
#endif

glm::vec3 cornerWeights(float u, float v)
{
    return {1 - u - v, u, v};
}

/// One ray, and what the filter needs to judge its hits.
struct EmbreeQuery : EmbreeContext {
    const PartInstance* instances;
    bool countsBlended = false;
    RTCRayHit found{};

    EmbreeQuery(const std::vector<PartInstance>& all, const Segment& path) : EmbreeContext(), instances(all.data())
    {
#if CHIARO_EMBREE_MAJOR >= 4
        rtcInitRayQueryContext(this);
#else
        rtcInitIntersectContext(this);
#endif
        const auto& [origin, direction] = path.ray;
        found.ray = {origin.x, origin.y, origin.z, 0, direction.x, direction.y, direction.z, 0, path.reach, ~0U, 0, 0};
        found.hit.geomID = RTC_INVALID_GEOMETRY_ID;
    }

    std::optional<Hit> nearestIn(const EmbreeTree& tree)
    {
#if CHIARO_EMBREE_MAJOR >= 4
        RTCIntersectArguments arguments;
        rtcInitIntersectArguments(&arguments);
        arguments.context = this;
        rtcIntersect1(tree.get(), &found, &arguments);
#else
        rtcIntersect1(tree.get(), this, &found);
#endif
        return found.hit.geomID == RTC_INVALID_GEOMETRY_ID ? std::nullopt : std::optional(describedHit());
    }

    bool meets(const EmbreeTree& tree)
    {
#if CHIARO_EMBREE_MAJOR >= 4
        RTCOccludedArguments arguments;
        rtcInitOccludedArguments(&arguments);
        arguments.context = this;
        rtcOccluded1(tree.get(), &found.ray, &arguments);
#else
        rtcOccluded1(tree.get(), this, &found.ray);
#endif
        return found.ray.tfar < 0;
    }

    Hit describedHit() const
    {
        const PartInstance& instance = instances[found.hit.instID[0]];
        const auto toWorld = [&](const glm::dvec3& normal) {
            return glm::vec3(glm::normalize(instance.normalToWorld * normal));
        };
        Hit hit{.object = instance.object,
                .part = instance.part,
                .distance = found.ray.tfar,
                .instance = int(found.hit.instID[0]),
                .triangle = int(found.hit.primID),
                .weights = cornerWeights(found.hit.u, found.hit.v)};
        const MeshPoint point(*instance.mesh, hit.triangle, hit.weights);
        // The position comes from the triangle, because a point along the ray loses precision as the ray gets longer.
        hit.position = instance.toWorld * glm::vec4(point.position(), 1);
        const glm::vec3 face = toWorld({found.hit.Ng_x, found.hit.Ng_y, found.hit.Ng_z});
        hit.normal = glm::faceforward(face, {found.ray.dir_x, found.ray.dir_y, found.ray.dir_z}, face);
        hit.rounding = glm::dot(1.5e-6f * glm::abs(face) + 1e-7f, instance.magnitude);
        const glm::vec3 blended = point.normal();
        const glm::vec3 smooth = blended == glm::vec3(0) ? hit.normal : toWorld(blended);
        hit.isBack = glm::dot(smooth, hit.normal) < 0;
        hit.shadingNormal = hit.isBack ? -smooth : smooth;
        return hit;
    }
};

void ignoreSeeThrough(const RTCFilterFunctionNArguments* arguments)
{
    const auto& query = *static_cast<const EmbreeQuery*>(arguments->context);
    for (unsigned lane = 0; lane < arguments->N; ++lane) {
        if (arguments->valid[lane] == 0)
            continue;
        const RTCHit hit = rtcGetHitFromHitN(arguments->hit, arguments->N, lane);
        const PartInstance& instance = query.instances[hit.instID[0]];
        const ModelMaterial& material = *instance.material;
        if (material.alphaMode == AlphaMode::Opaque || (material.alphaMode == AlphaMode::Blend && query.countsBlended))
            continue;
        const MeshPoint point(*instance.mesh, int(hit.primID), cornerWeights(hit.u, hit.v));
        if (point.color(material).a < material.alphaCutoff)
            arguments->valid[lane] = 0;
    }
}

EmbreeTree buildMeshTree(RTCDevice device, const Mesh& mesh, bool seeThrough)
{
    EmbreeTree tree = newEmbreeTree(device);
    RTCGeometry triangles = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
    // Embree reads 16 bytes at each position; the normal that follows it is the padding.
    rtcSetSharedGeometryBuffer(triangles, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, mesh.vertices.data(),
                               offsetof(Vertex, position), sizeof(Vertex), mesh.vertices.size());
    rtcSetSharedGeometryBuffer(triangles, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, mesh.indices.data(), 0,
                               3 * sizeof(std::uint32_t), mesh.indices.size() / 3);
    if (seeThrough) {
        rtcSetGeometryIntersectFilterFunction(triangles, ignoreSeeThrough);
        rtcSetGeometryOccludedFilterFunction(triangles, ignoreSeeThrough);
    }
    rtcCommitGeometry(triangles);
    rtcAttachGeometry(tree.get(), triangles);
    rtcReleaseGeometry(triangles);
    rtcCommitScene(tree.get());
    return tree;
}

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

} // namespace

struct RayScene::Trees {
    std::vector<Object> objects;
    std::deque<ModelMaterial> ownMaterials;
    EmbreeDevice device;
    std::unordered_map<const Mesh*, EmbreeTree> meshes;
    std::vector<PartInstance> instances; ///< By Embree's geometry ID.
    EmbreeTree world;
    EmbreeTree casters;
    double reach = 1e7; ///< The farthest that a ray starts from an object: at a camera, a light or another object.

    void addObject(int row, const Trees* previous)
    {
        const Object& object = objects[row];
        const Model& model = modelOf(object);
        const glm::mat4 modelToWorld = transformOf(object);
        const ModelMaterial* own =
            object.material ? &ownMaterials.emplace_back(plainMaterial(*object.material)) : nullptr;
        for (int index = 0; index < std::ssize(model.parts); ++index) {
            const Part& part = model.parts[index];
            const Mesh& mesh = model.meshes[part.mesh];
            const std::optional<glm::mat4> invertible = invertibleFor(modelToWorld * part.transform, reach);
            if (!overrideOf(object, part).visible || mesh.indices.empty() || !invertible)
                continue;
            const glm::mat4& toWorld = *invertible;
            const ModelMaterial& material = model.materials[mesh.material];
            if (EmbreeTree& tree = meshes[&mesh]; !tree)
                tree = previous && previous->meshes.contains(&mesh)
                           ? previous->meshes.at(&mesh)
                           : buildMeshTree(device.get(), mesh, material.alphaMode != AlphaMode::Opaque);
            instances.push_back({row, index, &mesh, own ? own : &material, toWorld,
                                 glm::inverseTranspose(glm::dmat3(glm::mat3(toWorld))),
                                 magnitudeOf(mesh.bounds, toWorld)});
        }
    }

    bool castsShadows(const PartInstance& instance) const
    {
        const Object& object = objects[instance.object];
        return overrideOf(object, modelOf(object).parts[instance.part]).castsShadows;
    }

    EmbreeTree buildWorld(bool onlyCasters) const
    {
        EmbreeTree tree = newEmbreeTree(device.get());
        for (unsigned id = 0; id < instances.size(); ++id) {
            const PartInstance& instance = instances[id];
            if (onlyCasters && !castsShadows(instance))
                continue;
            RTCGeometry placed = rtcNewGeometry(device.get(), RTC_GEOMETRY_TYPE_INSTANCE);
            rtcSetGeometryInstancedScene(placed, meshes.at(instance.mesh).get());
            rtcSetGeometryTransform(placed, 0, RTC_FORMAT_FLOAT4X4_COLUMN_MAJOR, glm::value_ptr(instance.toWorld));
            rtcCommitGeometry(placed);
            rtcAttachGeometryByID(tree.get(), placed, id);
            rtcReleaseGeometry(placed);
        }
        rtcCommitScene(tree.get());
        return tree;
    }
};

RayScene::RayScene(std::vector<Object> objects, const RayScene* previous) : m_trees(std::make_unique<Trees>())
{
    Trees& trees = *m_trees;
    const Trees* old = previous ? previous->m_trees.get() : nullptr;
    trees.objects = std::move(objects);
    for (const Object& object : trees.objects)
        if (const Bounds bounds = worldBounds(object); !bounds.isEmpty())
            trees.reach = std::max(trees.reach, 2.0 * bounds.farthestFrom(glm::vec3(0)));
    trees.device = old ? old->device : newEmbreeDevice();
    for (int row = 0; row < std::ssize(trees.objects); ++row)
        trees.addObject(row, old);
    trees.world = trees.buildWorld(false);
    const bool allCast = std::ranges::all_of(trees.instances, std::bind_front(&Trees::castsShadows, &trees));
    trees.casters = allCast ? trees.world : trees.buildWorld(true);
    checkEmbree(trees.device.get());
}

RayScene::~RayScene() = default;

std::optional<Hit> RayScene::firstHit(const Ray& ray, float reach) const
{
    return EmbreeQuery(m_trees->instances, {ray, reach}).nearestIn(m_trees->world);
}

std::optional<Hit> RayScene::firstVisible(const Ray& ray) const
{
    EmbreeQuery query(m_trees->instances, {ray});
    query.countsBlended = true;
    return query.nearestIn(m_trees->world);
}

std::optional<Hit> RayScene::firstCaster(const Segment& path) const
{
    return EmbreeQuery(m_trees->instances, path).nearestIn(m_trees->casters);
}

bool RayScene::isInShadow(const Segment& path) const
{
    return EmbreeQuery(m_trees->instances, path).meets(m_trees->casters);
}

const std::vector<Object>& RayScene::objects() const
{
    return m_trees->objects;
}

const PartInstance& RayScene::instanceOf(const Hit& hit) const
{
    return m_trees->instances[hit.instance];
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
