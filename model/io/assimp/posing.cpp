#include "model/io/assimp/posing.h"

#include <glm/glm.hpp>

#include <span>

namespace chiaro {
namespace {

void morph(const aiMesh& mesh, std::vector<Vertex>& vertices)
{
    for (const aiAnimMesh* target : std::span(mesh.mAnimMeshes, mesh.mNumAnimMeshes)) {
        if (!target || target->mWeight == 0 || target->mNumVertices != mesh.mNumVertices)
            continue;
        for (unsigned i = 0; i < mesh.mNumVertices; ++i) {
            if (target->mVertices)
                vertices[i].position += target->mWeight * toVec3(target->mVertices[i] - mesh.mVertices[i]);
            if (target->mNormals && mesh.mNormals)
                vertices[i].normal += target->mWeight * toVec3(target->mNormals[i] - mesh.mNormals[i]);
        }
    }
}

} // namespace

// For other formats than glTF, Assimp reports a weight of 1 whatever the file says.
Poser::Poser(const SourceFile& file) : m_hasMorphWeights(file.format == SourceFormat::Gltf)
{
    for (const auto& [node, toModel] : file.nodes) {
        const QString name = toQString(node->mName);
        m_joints.insert(name, m_joints.contains(name) ? std::nullopt : std::optional(toModel));
    }
}

bool Poser::pose(const aiMesh& mesh, std::vector<Vertex>& vertices) const
{
    if (m_hasMorphWeights)
        morph(mesh, vertices);
    if (!mesh.HasBones())
        return false;

    std::vector<glm::mat4> blends(vertices.size(), glm::mat4(0));
    std::optional<glm::mat4> unweighted;
    for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
        const std::optional<glm::dmat4> joint = m_joints.value(toQString(bone->mName));
        if (!joint)
            return false;
        const glm::mat4 toModel = *joint * toDmat4(bone->mOffsetMatrix);
        unweighted = unweighted.value_or(toModel);
        for (const aiVertexWeight& weight : std::span(bone->mWeights, bone->mWeights ? bone->mNumWeights : 0))
            if (weight.mVertexId < blends.size())
                blends[weight.mVertexId] += toModel * weight.mWeight;
    }
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        const float total = blends[i][3][3];
        const glm::mat4 toModel = total > 0 ? blends[i] / total : *unweighted;
        vertices[i].position = toModel * glm::vec4(vertices[i].position, 1);
        vertices[i].normal = glm::transpose(glm::inverse(glm::mat3(toModel))) * vertices[i].normal;
    }
    return true;
}

} // namespace chiaro
