#include "model/io/gltf/reader/geometry_reader.h"

#include "model/base/in_parallel.h"
#include "model/io/gltf/reader/accessor.h"
#include "model/io/gltf/reader/part_names.h"
#include "model/io/gltf/reader/primitive_reader.h"
#include "model/io/import/geometry_limits.h"
#include "model/io/import/survey_offset.h"

#include <glm/gtc/matrix_transform.hpp>

#include <map>

namespace chiaro {
namespace {

/// The copies of a node's mesh that EXT_mesh_gpu_instancing asks for. Without the extension there is one.
class NodeInstances {
public:
    NodeInstances(const GltfBufferViews& views, const tinygltf::Node& node)
    {
        const QJsonObject attributes = extensionIn(node.extensions, "EXT_mesh_gpu_instancing")["attributes"].toObject();
        for (const QString& name : attributes.keys()) {
            const GltfAccessor accessor(views, attributes[name].toInt(-1),
                                        m_attributes.empty() ? std::nullopt : std::optional(m_count));
            m_count = accessor.size();
            m_attributes.emplace(name, accessor);
        }
    }

    std::size_t count() const { return m_count; }

    /// It applies before the node's own transform.
    glm::dmat4 transform(std::size_t instance) const
    {
        if (m_attributes.empty())
            return glm::dmat4(1);
        const auto value = [&](QStringView name, const glm::vec4& fallback) {
            const auto found = m_attributes.find(name);
            return glm::dvec4(found == m_attributes.end() ? fallback : found->second.vector(instance, fallback));
        };
        return gltfTransform(value(u"TRANSLATION", glm::vec4(0)), value(u"ROTATION", {0, 0, 0, 1}),
                             value(u"SCALE", glm::vec4(1)));
    }

private:
    std::map<QString, GltfAccessor, std::less<>> m_attributes;
    std::size_t m_count = 1;
};

std::vector<glm::mat4> jointTransforms(const GltfBufferViews& views, const GltfNodeTree& tree, int skinIndex)
{
    const tinygltf::Skin& skin = itemAt(views.gltf().skins, skinIndex, "skins");
    std::optional<GltfAccessor> inverseBinds;
    if (skin.inverseBindMatrices >= 0)
        inverseBinds.emplace(views, skin.inverseBindMatrices);
    if (skin.joints.empty() ||
        (inverseBinds && (inverseBinds->size() < skin.joints.size() || inverseBinds->format().components != 16)))
        throw damagedGltf(IoText::tr("skins[%1] lacks joints or their matrices").arg(skinIndex));
    std::vector<glm::mat4> joints;
    for (const int node : skin.joints) {
        glm::dmat4 inverseBind(1);
        for (int column = 0; inverseBinds && column < 4; ++column)
            inverseBind[column] = inverseBinds->vector(joints.size(), glm::vec4(0), column);
        joints.emplace_back(itemAt(tree.toModel, node, "nodes") * inverseBind);
    }
    return joints;
}

/// Subtracts a mesh's surveyOffset() from its vertices, so that turning it loses no precision. Returns the offset.
glm::dvec3 moveNearOrigin(Mesh& mesh)
{
    const glm::vec3 offset = surveyOffset(mesh.bounds.min, mesh.bounds.max);
    if (offset != glm::vec3(0)) {
        for (Vertex& vertex : mesh.vertices)
            vertex.position -= offset;
        mesh = makeMesh(std::move(mesh.vertices), std::move(mesh.indices), mesh.material);
    }
    return offset;
}

class GeometryReader {
public:
    GeometryReader(const GltfBufferViews& views, const GltfNodeTree& tree, const std::vector<GltfMaterial>& materials)
        : m_views(views), m_gltf(views.gltf()), m_tree(tree), m_materials(materials)
    {
    }

    void read(Model& model, QStringList& warnings, const Progress& progress)
    {
        for (std::size_t i = 0; i < m_tree.placements.size(); ++i)
            if (m_gltf.nodes[m_tree.placements[i].node].mesh >= 0)
                addUse(i);
        checkTriangles([&](const Job& job) { return claimedTriangles(m_gltf, *job.primitive); });
        inParallel(m_jobs.size(), progress, [&](std::size_t i) {
            Job& job = m_jobs[i];
            job.result =
                readGltfPrimitive(m_views, *job.primitive, m_materials[job.material], job.material, *job.deformation);
        });
        // Draco data may hold more than its accessors claimed.
        checkTriangles([](const Job& job) { return job.result.mesh.indices.size() / 3; });

        for (Job& job : m_jobs) {
            if (!isSurface(*job.primitive))
                warnings << pointsAndLinesWarning();
            if (job.result.lostTriangles)
                warnings << infiniteTrianglesWarning();
            if (!job.result.mesh.indices.empty()) {
                job.mesh = int(model.meshes.size());
                job.offset = moveNearOrigin(job.result.mesh);
                model.meshes.push_back(std::move(job.result.mesh));
            }
        }
        addParts(model);
        // Floats are precise enough to choose the offset, but the parts are then placed again from the file's doubles.
        const Bounds bounds = boundsOfParts(model);
        model.offset = surveyOffset(bounds.min, bounds.max);
        if (model.offset != glm::dvec3(0)) {
            model.parts.clear();
            addParts(model);
        }
    }

private:
    /// One primitive in one pose.
    struct Job {
        const tinygltf::Primitive* primitive = nullptr;
        const GltfDeformation* deformation = nullptr;
        int material = 0;
        GltfPrimitiveMesh result{};
        int mesh = -1;        ///< Its index in the model, unless it is empty.
        glm::dvec3 offset{0}; ///< What has been subtracted from its vertices.
    };

    /// One of the file's meshes in one pose. Nodes that agree on both share it.
    struct PosedMesh {
        GltfDeformation deformation;
        std::size_t firstJob = 0;
        std::size_t endJob = 0;
        double instances = 0;
    };

    struct Use {
        std::size_t placement;
        const PosedMesh* mesh;
    };

    void addUse(std::size_t placement)
    {
        const tinygltf::Node& node = m_gltf.nodes[m_tree.placements[placement].node];
        const tinygltf::Mesh& mesh = itemAt(m_gltf.meshes, node.mesh, "meshes");
        const std::vector<double>& weights = node.weights.empty() ? mesh.weights : node.weights;
        const auto [place, isNew] = m_posedMeshes.try_emplace({node.mesh, node.skin, weights});
        PosedMesh& posed = place->second;
        if (isNew) {
            posed.deformation = {weights, node.skin >= 0 ? &jointsOf(node.skin) : nullptr};
            posed.firstJob = m_jobs.size();
            for (const tinygltf::Primitive& primitive : mesh.primitives)
                m_jobs.push_back({&primitive, &posed.deformation, gltfMaterialIndex(m_gltf, primitive)});
            posed.endJob = m_jobs.size();
        }
        posed.instances += double(NodeInstances(m_views, node).count());
        m_uses.push_back({placement, &posed});
    }

    const std::vector<glm::mat4>& jointsOf(int skin)
    {
        const auto [place, isNew] = m_skins.try_emplace(skin);
        if (isNew)
            place->second = jointTransforms(m_views, m_tree, skin);
        return place->second;
    }

    /// The sum is kept in a double, which a false count cannot overflow.
    template <typename Count>
    void checkTriangles(const Count& trianglesOf) const
    {
        double count = 0;
        for (const auto& [key, posed] : m_posedMeshes)
            for (std::size_t job = posed.firstJob; job < posed.endJob; ++job)
                count += std::max(posed.instances, 1.0) * double(trianglesOf(m_jobs[job]));
        checkTriangleCount(std::int64_t(std::min(count, 1e18)));
    }

    void addParts(Model& model) const
    {
        GltfPartNames names(m_gltf, m_tree);
        for (const Use& use : m_uses) {
            const GltfPlacement& placed = m_tree.placements[use.placement];
            const NodeInstances instances(m_views, m_gltf.nodes[placed.node]);
            for (std::size_t instance = 0; instance < instances.count(); ++instance) {
                const glm::dmat4 local = instances.transform(instance);
                for (std::size_t i = use.mesh->firstJob; i < use.mesh->endJob; ++i) {
                    const Job& job = m_jobs[i];
                    if (job.mesh < 0)
                        continue;
                    glm::dmat4 toModel =
                        glm::translate(job.result.isInModelSpace ? local : placed.toModel * local, job.offset);
                    toModel[3] -= glm::dvec4(model.offset, 0);
                    model.parts.push_back(
                        {names.nameOf(use.placement, m_materials[job.material].values.name), job.mesh, toModel});
                    checkReach(model, model.parts.back());
                }
            }
        }
    }

    const GltfBufferViews& m_views;
    const tinygltf::Model& m_gltf;
    const GltfNodeTree& m_tree;
    const std::vector<GltfMaterial>& m_materials;
    std::map<int, std::vector<glm::mat4>> m_skins;
    /// The key is the mesh, the skin and the morph weights.
    std::map<std::tuple<int, int, std::vector<double>>, PosedMesh> m_posedMeshes;
    std::vector<Job> m_jobs;
    std::vector<Use> m_uses;
};

} // namespace

void readGltfGeometry(const GltfBufferViews& views, const GltfNodeTree& tree,
                      const std::vector<GltfMaterial>& materials, Model& model, QStringList& warnings,
                      const Progress& progress)
{
    GeometryReader(views, tree, materials).read(model, warnings, progress);
}

} // namespace chiaro
