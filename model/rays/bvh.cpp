#include "model/rays/bvh.h"

#include "model/base/error.h"
#include "model/rays/ray_query.h"

#include <QCoreApplication>
#include <glm/gtc/type_ptr.hpp>

#include <map>
#include <mutex>

namespace chiaro {
namespace {

void checkEmbree(RTCDevice device)
{
    if (const RTCError error = rtcGetDeviceError(device); error != RTC_ERROR_NONE)
        throw Error(QCoreApplication::translate("RayScene", "Embree cannot index the geometry (error %1)").arg(error));
}

/// It is never released, since a background build may still be using it when the program ends.
RTCDevice embreeDevice()
{
    static RTCDevice device = rtcNewDevice(nullptr);
    checkEmbree(device);
    return device;
}

/// `addGeometry` receives the empty scene.
template <typename AddGeometry>
RTCScene buildScene(const AddGeometry& addGeometry)
{
    std::unique_ptr<RTCSceneTy, void (*)(RTCScene)> scene(rtcNewScene(embreeDevice()), rtcReleaseScene);
    rtcSetSceneFlags(scene.get(), RTC_SCENE_FLAG_ROBUST | embree::allowsQueryFilters);
    addGeometry(scene.get());
    rtcCommitScene(scene.get());
    checkEmbree(embreeDevice());
    return scene.release();
}

void attach(RTCScene scene, RTCGeometry geometry, unsigned id)
{
    rtcCommitGeometry(geometry);
    rtcAttachGeometryByID(scene, geometry, id);
    rtcReleaseGeometry(geometry);
}

void addTriangles(RTCScene scene, const Mesh& mesh, bool isOpaque)
{
    RTCGeometry triangles = rtcNewGeometry(embreeDevice(), RTC_GEOMETRY_TYPE_TRIANGLE);
    // Embree reads 16 bytes at each position; the normal that follows it is the padding.
    rtcSetSharedGeometryBuffer(triangles, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, mesh.vertices.data(),
                               offsetof(Vertex, position), sizeof(Vertex), mesh.vertices.size());
    rtcSetSharedGeometryBuffer(triangles, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, mesh.indices.data(), 0,
                               3 * sizeof(std::uint32_t), mesh.indices.size() / 3);
    if (!isOpaque)
        RayQuery::addFilters(triangles);
    attach(scene, triangles, 0);
}

/// The BVHs that are in use. A mesh outlives its BVH, so its address cannot come to mean another mesh in between.
struct BvhRegistry {
    std::mutex mutex;
    std::map<std::pair<const Mesh*, bool>, std::weak_ptr<RTCSceneTy>> byMesh; ///< The flag is `isOpaque`.
};

} // namespace

Bvh bvhOf(const Mesh& mesh, bool isOpaque)
{
    static const auto registry = std::make_shared<BvhRegistry>();
    const std::pair key(&mesh, isOpaque);
    {
        const std::scoped_lock lock(registry->mutex);
        if (const auto known = registry->byMesh.find(key); known != registry->byMesh.end())
            if (Bvh bvh = known->second.lock())
                return bvh;
    }
    // The build is not under the lock, so that a large mesh does not hold up other threads.
    Bvh bvh(buildScene([&](RTCScene scene) { addTriangles(scene, mesh, isOpaque); }),
            [owner = registry, key](RTCScene scene) {
                rtcReleaseScene(scene);
                const std::scoped_lock lock(owner->mutex);
                if (const auto known = owner->byMesh.find(key); known != owner->byMesh.end() && known->second.expired())
                    owner->byMesh.erase(known);
            });
    const std::scoped_lock lock(registry->mutex);
    registry->byMesh[key] = bvh;
    return bvh;
}

Bvh bvhOver(const std::vector<BvhInstance>& instances)
{
    const auto addInstances = [&](RTCScene scene) {
        for (const BvhInstance& instance : instances) {
            RTCGeometry placed = rtcNewGeometry(embreeDevice(), RTC_GEOMETRY_TYPE_INSTANCE);
            rtcSetGeometryInstancedScene(placed, instance.mesh);
            rtcSetGeometryTransform(placed, 0, RTC_FORMAT_FLOAT4X4_COLUMN_MAJOR, glm::value_ptr(instance.toWorld));
            attach(scene, placed, instance.id);
        }
    };
    return {buildScene(addInstances), rtcReleaseScene};
}

} // namespace chiaro
