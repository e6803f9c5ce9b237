#include "model/scene/ray_scene.h"

#include "model/scene/error.h"

#include <QCoreApplication>
#include <glm/gtc/matrix_inverse.hpp>
#include <glm/gtc/type_ptr.hpp>

#if CHIARO_EMBREE_MAJOR >= 4
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

#include <algorithm>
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

void attachGeometry(RTCScene tree, RTCGeometry geometry)
{
    rtcCommitGeometry(geometry);
    rtcAttachGeometry(tree, geometry);
    rtcReleaseGeometry(geometry);
}

EmbreeTree buildMeshTree(RTCDevice device, const Mesh& mesh)
{
    EmbreeTree tree = newEmbreeTree(device);
    RTCGeometry triangles = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
    // Embree reads 16 bytes at each position; the normal that follows it is the padding.
    rtcSetSharedGeometryBuffer(triangles, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, mesh.vertices.data(),
                               offsetof(Vertex, position), sizeof(Vertex), mesh.vertices.size());
    rtcSetSharedGeometryBuffer(triangles, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, mesh.indices.data(), 0,
                               3 * sizeof(std::uint32_t), mesh.indices.size() / 3);
    attachGeometry(tree.get(), triangles);
    rtcCommitScene(tree.get());
    return tree;
}

RTCRayHit traceEmbree(RTCScene tree, const Ray& ray, float reach)
{
    RTCRayHit query{};
    query.ray.org_x = ray.origin.x;
    query.ray.org_y = ray.origin.y;
    query.ray.org_z = ray.origin.z;
    query.ray.dir_x = ray.direction.x;
    query.ray.dir_y = ray.direction.y;
    query.ray.dir_z = ray.direction.z;
    query.ray.tfar = reach;
    query.ray.mask = ~0U;
    query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
#if CHIARO_EMBREE_MAJOR >= 4
    rtcIntersect1(tree, &query);
#else
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    rtcIntersect1(tree, &context, &query);
#endif
    return query;
}

} // namespace

struct RayScene::Trees {
    struct Instance {
        int object = 0;
        int part = 0;
        const Mesh* mesh = nullptr;
        glm::dmat3 normalToWorld{1};
    };

    std::vector<Object> objects;
    EmbreeDevice device;
    std::unordered_map<const Mesh*, EmbreeTree> meshes;
    std::vector<Instance> instances; ///< By Embree's geometry ID, which counts up from 0.
    EmbreeTree world;

    RTCScene treeOf(const Mesh& mesh, const Trees* previous)
    {
        EmbreeTree& tree = meshes[&mesh];
        if (!tree)
            tree = previous && previous->meshes.contains(&mesh) ? previous->meshes.at(&mesh)
                                                                : buildMeshTree(device.get(), mesh);
        return tree.get();
    }

    void addObject(int row, const Trees* previous)
    {
        const Model& model = modelOf(objects[row]);
        const glm::mat4 modelToWorld = transformOf(objects[row]);
        for (int part = 0; part < std::ssize(model.parts); ++part) {
            const Mesh& mesh = model.meshes[model.parts[part].mesh];
            const glm::mat4 toWorld = modelToWorld * model.parts[part].transform;
            // Embree inverts the transform, which a scale of zero does not allow.
            if (mesh.indices.empty() || !std::isnormal(glm::determinant(glm::mat3(toWorld))))
                continue;
            RTCGeometry instance = rtcNewGeometry(device.get(), RTC_GEOMETRY_TYPE_INSTANCE);
            rtcSetGeometryInstancedScene(instance, treeOf(mesh, previous));
            rtcSetGeometryTransform(instance, 0, RTC_FORMAT_FLOAT4X4_COLUMN_MAJOR, glm::value_ptr(toWorld));
            attachGeometry(world.get(), instance);
            instances.push_back({row, part, &mesh, glm::inverseTranspose(glm::dmat3(glm::mat3(toWorld)))});
        }
    }
};

RayScene::RayScene(std::vector<Object> objects, const RayScene* previous) : m_trees(std::make_unique<Trees>())
{
    const Trees* old = previous ? previous->m_trees.get() : nullptr;
    m_trees->objects = std::move(objects);
    m_trees->device = old ? old->device : newEmbreeDevice();
    m_trees->world = newEmbreeTree(m_trees->device.get());
    for (int row = 0; row < std::ssize(m_trees->objects); ++row)
        m_trees->addObject(row, old);
    rtcCommitScene(m_trees->world.get());
    checkEmbree(m_trees->device.get());
}

RayScene::~RayScene() = default;

std::optional<Hit> RayScene::firstHit(const Ray& ray, float reach) const
{
    const RTCRayHit query = traceEmbree(m_trees->world.get(), ray, reach);
    if (query.hit.geomID == RTC_INVALID_GEOMETRY_ID)
        return std::nullopt;
    const Trees::Instance& instance = m_trees->instances[query.hit.instID[0]];
    const glm::vec3 normal =
        glm::normalize(instance.normalToWorld * glm::dvec3(query.hit.Ng_x, query.hit.Ng_y, query.hit.Ng_z));
    const glm::vec3 facing = glm::faceforward(normal, ray.direction, normal);
    const glm::vec3 weights(1 - query.hit.u - query.hit.v, query.hit.u, query.hit.v);
    glm::vec3 blended(0);
    for (int corner = 0; corner < 3; ++corner)
        blended += weights[corner] *
                   instance.mesh->vertices[instance.mesh->indices[3 * std::size_t(query.hit.primID) + corner]].normal;
    const glm::vec3 smooth =
        blended == glm::vec3(0) ? facing : glm::vec3(glm::normalize(instance.normalToWorld * glm::dvec3(blended)));
    return Hit{instance.object,        instance.part, query.ray.tfar,
               ray.at(query.ray.tfar), facing,        glm::dot(smooth, facing) < 0 ? -smooth : smooth,
               int(query.hit.primID),  weights};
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
        if (const auto hit = firstHit({point, spreadDirection(probe, probes)}); hit && hit->distance > 0)
            distances.push_back(hit->distance);
    if (distances.empty())
        return std::nullopt;
    // The upper quartile: beside a wall, half of the probes say nothing of the room.
    std::ranges::sort(distances);
    return distances[3 * distances.size() / 4];
}

} // namespace chiaro
