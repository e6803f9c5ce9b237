#include "model/io/assimp/node_placement.h"

#include "model/io/assimp/assimp_reader.h"
#include "model/io/import/survey_offset.h"
#include "model/scene/object.h"

#include <glm/gtc/matrix_transform.hpp>

#include <span>

namespace chiaro {
namespace {

glm::dmat4 rootToModel(const SourceFile& file)
{
    // Whether Assimp puts an FBX file's unit and axes into the root node depends on its version.
    if (file.format == SourceFormat::Fbx)
        return file.fbx.toModel;
    const glm::dmat4 toParent = toDmat4(file.scene->mRootNode->mTransformation);
    return file.format == SourceFormat::Blend ? glm::dmat4(zUpToYUp()) * toParent : toParent;
}

/// Puts back the digits that Assimp's floats lose of a translation in survey coordinates.
glm::dmat4 withExactTranslation(glm::dmat4 transform, const glm::dvec3& exact)
{
    if (mayNeedOffset(exact) && glm::distance(glm::dvec3(transform[3]), exact) < 1e-6 * glm::length(exact))
        transform[3] = glm::dvec4(exact, 1);
    return transform;
}

void listNodes(SourceFile& file)
{
    // Nodes that share a name pair up in order.
    QHash<QString, QList<const FbxNode*>> fbxNodes;
    for (const FbxNode& node : file.fbx.nodes)
        fbxNodes[node.name] << &node;

    std::vector<PlacedNode> waiting{{file.scene->mRootNode, rootToModel(file)}};
    while (!waiting.empty()) {
        PlacedNode placed = waiting.back();
        waiting.pop_back();
        if (!placed.node)
            continue;
        if (!file.nodes.empty()) {
            // Assimp adds a node for each pivot of an FBX node, and names it after that node.
            const QString name = toQString(placed.node->mName);
            const QString owner = name.section("_$AssimpFbx$_", 0, 0);
            const FbxNode* fbx = fbxNodes.value(owner).value(0);
            if (fbx && name == owner)
                placed.fbx = fbxNodes[owner].takeFirst();
            const glm::dvec3 exact = fbx ? fbx->translation : file.collada.translations.value(name, glm::dvec3(0));
            placed.toModel *= withExactTranslation(toDmat4(placed.node->mTransformation), exact);
        }
        file.nodes.push_back(placed);
        for (unsigned child = placed.node->mNumChildren; child-- > 0;)
            waiting.push_back({placed.node->mChildren[child], placed.toModel});
    }
}

/// Moves a mesh whose file has its vertices in floats near the origin, as far_points.h does for the others. Returns
/// the box around its vertices.
Bounds moveMeshNearOrigin(const aiMesh& mesh, glm::dvec3& offset)
{
    const std::span vertices(mesh.mVertices, mesh.mNumVertices);
    Bounds bounds;
    for (const aiVector3D& vertex : vertices)
        bounds.add(toVec3(vertex));
    const glm::vec3 step = mesh.mNumAnimMeshes > 0 ? glm::dvec3(0) : surveyOffset(bounds.min, bounds.max);
    if (step == glm::vec3(0))
        return bounds;
    for (aiVector3D& vertex : vertices)
        vertex -= aiVector3D(step.x, step.y, step.z);
    offset += step;
    return {bounds.min - step, bounds.max - step};
}

} // namespace

void placeNodes(SourceFile& file)
{
    listNodes(file);
    std::vector<Bounds> meshBounds;
    for (unsigned i = 0; i < file.scene->mNumMeshes; ++i) {
        const aiMesh& mesh = *file.scene->mMeshes[i];
        file.meshOffsets[i] += file.collada.meshOffsets.value(toQString(mesh.mName), glm::dvec3(0));
        meshBounds.push_back(moveMeshNearOrigin(mesh, file.meshOffsets[i]));
    }
    std::vector<bool> isPlaced(meshBounds.size());
    Bounds whole;
    for (const PlacedNode& placed : file.nodes) {
        for (const unsigned mesh : std::span(placed.node->mMeshes, placed.node->mNumMeshes)) {
            if (mesh >= meshBounds.size())
                continue;
            if (placed.fbx && !isPlaced[mesh])
                file.meshOffsets[mesh] += placed.fbx->meshOffset;
            isPlaced[mesh] = true;
            whole.add(meshBounds[mesh].transformed(glm::translate(placed.toModel, file.meshOffsets[mesh])));
        }
    }
    file.offset = surveyOffset(whole.min, whole.max);
    for (PlacedNode& placed : file.nodes)
        placed.toModel[3] -= glm::dvec4(file.offset, 0);
}

} // namespace chiaro
