#pragma once

#include "model/base/progress.h"
#include "model/io/assimp/collada_text.h"
#include "model/io/assimp/fbx_outline.h"
#include "model/io/assimp/mtl_text.h"
#include "model/io/import/file_finder.h"

#include <QStringList>
#include <assimp/scene.h>
#include <glm/gtc/type_ptr.hpp>

#include <memory>
#include <vector>

namespace chiaro {

/// The formats whose values need special treatment when they come from Assimp.
enum class SourceFormat { Obj, Fbx, Collada, Max3ds, Blend, Other };

/// A node with its accumulated transform.
struct PlacedNode {
    const aiNode* node = nullptr;
    glm::dmat4 toModel{1};        ///< The model's space is in metres with Y up.
    const FbxNode* fbx = nullptr; ///< This is null in other formats, and for the nodes that Assimp adds.
};

/// A model file as Assimp reads it: triangulated, with every index in range.
struct SourceFile {
    QString path;
    SourceFormat format = SourceFormat::Other;
    std::unique_ptr<const aiScene> scene;
    std::vector<PlacedNode> nodes; ///< These are in depth-first order from the root.
    QStringList opened{};          ///< The paths of this file and of those that Assimp read with it.
    Relinks relinks;
    /// The names of the files, such as material libraries, that Assimp could not read.
    QStringList missingFiles;
    /// What has been subtracted from each mesh's vertices, in its own space. See far_points.h.
    std::vector<glm::dvec3> meshOffsets;
    glm::dvec3 offset{0}; ///< The value for Model::offset. The nodes' transforms subtract it.

    // Each of these is empty in the other formats.
    FbxOutline fbx;
    ColladaOutline collada;
    std::vector<MtlMap> mtlMaps;
};

/// Throws an Error that gives the cause but not the file's name, or whatever `progress` throws.
SourceFile readWithAssimp(const QString& path, const Relinks& relinks, const Progress& progress);

inline QString toQString(const aiString& text)
{
    return decodedName(text.C_Str());
}

inline glm::dmat4 toDmat4(const aiMatrix4x4& matrix)
{
    return glm::transpose(glm::make_mat4(matrix[0]));
}

inline glm::vec3 toVec3(const aiVector3D& vector)
{
    return {vector.x, vector.y, vector.z};
}

inline glm::vec3 toVec3(const aiColor3D& color)
{
    return {color.r, color.g, color.b};
}

} // namespace chiaro
