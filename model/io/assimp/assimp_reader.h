#pragma once

#include "model/base/progress.h"
#include "model/io/import/file_finder.h"
#include "model/scene/object.h"

#include <QJsonObject>
#include <QStringList>
#include <assimp/scene.h>
#include <glm/gtc/type_ptr.hpp>

#include <memory>
#include <vector>

namespace chiaro {

/// The formats whose values Assimp hands over in a way of their own.
enum class SourceFormat { Gltf, Obj, Fbx, Collada, Max3ds, Blend, Other };

struct PlacedNode {
    const aiNode* node = nullptr;
    glm::dmat4 toModel{1}; ///< Into metres with Y up.
};

/// A model file as Assimp reads it: triangulated, with every index in range.
struct SourceFile {
    QString path;
    SourceFormat format = SourceFormat::Other;
    std::unique_ptr<const aiScene> scene;
    std::vector<PlacedNode> nodes; ///< Depth first, from the root.
    QStringList opened{};          ///< The paths of this file and of those that Assimp read with it.
    Relinks relinks;
    QStringList missingFiles; ///< The names of those, such as material libraries, that Assimp had to do without.
    QJsonObject gltf;         ///< From readGltfOutline(); empty for other formats.
};

/// Throws Error with the cause alone, or whatever `progress` throws.
SourceFile readWithAssimp(const QString& path, const Relinks& relinks, const Progress& progress);

inline QString toQString(const aiString& text)
{
    return nameInModel(text.C_Str());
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
