#include "model/io/assimp/posing.h"

#include <glm/glm.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include <span>

namespace chiaro {
namespace {

/// Assimp reports a weight of 1 whatever the file says, so the weights come from `shapes`.
void applyBlendShapes(const aiMesh& mesh, std::vector<FbxBlendShape> shapes, std::vector<Vertex>& vertices)
{
    for (const aiAnimMesh* target : std::span(mesh.mAnimMeshes, mesh.mNumAnimMeshes)) {
        if (!target || target->mNumVertices != mesh.mNumVertices)
            continue;
        // How Assimp names a shape depends on its version.
        const QString name = toQString(target->mName);
        const auto shape = std::ranges::find_if(shapes, [&](const FbxBlendShape& known) {
            return name == known.name || name == known.channel || name == known.channel + '.' + known.name;
        });
        if (shape == shapes.end())
            continue;
        const auto weight = float(shape->weight);
        shapes.erase(shape);
        for (unsigned i = 0; weight != 0 && i < mesh.mNumVertices; ++i) {
            if (target->mVertices)
                vertices[i].position += weight * toVec3(target->mVertices[i] - mesh.mVertices[i]);
            if (target->mNormals && mesh.mNormals)
                vertices[i].normal += weight * toVec3(target->mNormals[i] - mesh.mNormals[i]);
        }
    }
}

} // namespace

Poser::Poser(const SourceFile& file) : m_file(file), m_holders(file.scene->mNumMeshes)
{
    for (const PlacedNode& placed : file.nodes) {
        const QString name = toQString(placed.node->mName);
        m_nodesByName.insert(name, m_nodesByName.contains(name) ? nullptr : &placed);
        if (placed.fbx)
            m_nodesByFbxId.insert(placed.fbx->id, &placed);
        for (const unsigned mesh : std::span(placed.node->mMeshes, placed.node->mNumMeshes))
            if (mesh < m_holders.size() && !m_holders[mesh])
                m_holders[mesh] = &placed;
    }
}

std::optional<glm::dmat4> Poser::boneTransform(const aiBone& bone, const PlacedNode& holder) const
{
    // For FBX, Assimp's own offset matrix is wrong if the mesh's node has moved since it was bound.
    if (holder.fbx)
        for (const FbxCluster& cluster : holder.fbx->clusters)
            if (const PlacedNode* joint = m_nodesByFbxId.value(cluster.bone); joint && joint->node->mName == bone.mName)
                return joint->toModel * cluster.meshToBone;
    const PlacedNode* joint = m_nodesByName.value(toQString(bone.mName));
    return joint ? std::optional(joint->toModel * toDmat4(bone.mOffsetMatrix)) : std::nullopt;
}

bool Poser::pose(std::size_t index, std::vector<Vertex>& vertices) const
{
    const aiMesh& mesh = *m_file.scene->mMeshes[index];
    const PlacedNode* holder = m_holders[index];
    if (holder && holder->fbx)
        applyBlendShapes(mesh, holder->fbx->blendShapes, vertices);
    if (!holder || !mesh.HasBones())
        return false;

    // A vertex that no bone holds stays with its node in FBX. In other formats it follows the first bone.
    glm::mat4 unweighted = glm::translate(holder->toModel, m_file.meshOffsets[index]);
    std::vector<glm::mat4> blends(vertices.size(), glm::mat4(0));
    for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
        const std::optional<glm::dmat4> transform = boneTransform(*bone, *holder);
        if (!transform)
            return false;
        const glm::mat4 toModel = glm::translate(*transform, m_file.meshOffsets[index]);
        if (!holder->fbx && bone == mesh.mBones[0])
            unweighted = toModel;
        for (const aiVertexWeight& weight : std::span(bone->mWeights, bone->mWeights ? bone->mNumWeights : 0))
            if (weight.mVertexId < blends.size())
                blends[weight.mVertexId] += toModel * weight.mWeight;
    }
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        const float total = blends[i][3][3];
        const glm::mat4 toModel = total > 0 ? blends[i] / total : unweighted;
        vertices[i].position = toModel * glm::vec4(vertices[i].position, 1);
        vertices[i].normal = glm::transpose(glm::inverse(glm::mat3(toModel))) * vertices[i].normal;
    }
    return true;
}

} // namespace chiaro
