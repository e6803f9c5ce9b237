#pragma once

#include <QHash>
#include <QString>
#include <glm/mat4x4.hpp>

#include <vector>

namespace chiaro {

/// The numeric properties of an FBX object, which take their defaults from the file's template for its kind.
struct FbxProperties {
    QHash<QByteArray, glm::dvec3> own;
    QHash<QByteArray, glm::dvec3> defaults;

    glm::dvec3 vector(const char* name, const glm::dvec3& fallback) const
    {
        return own.value(name, defaults.value(name, fallback));
    }
    double number(const char* name, double fallback) const { return vector(name, glm::dvec3(fallback)).x; }
};

/// One bone's hold on a skinned mesh.
struct FbxCluster {
    qint64 bone = 0;
    glm::dmat4 meshToBone{1};
};

struct FbxBlendShape {
    QString channel;
    QString name;
    double weight = 0; ///< At 1, the shape applies in full.
};

enum class FbxNodeKind { Other, Light, Camera };

struct FbxNode {
    qint64 id = 0;
    QString name;
    FbxNodeKind kind = FbxNodeKind::Other;
    FbxProperties attribute{}; ///< The properties of its light or camera.
    QString lightFile{};       ///< The picture or profile that its light projects.
    glm::dvec3 postRotation{0};
    bool isHidden = false; ///< It is invisible, or it is a coarser level of detail.
    qint64 target = 0;     ///< The id of the node that it looks at, or 0.
    qint64 upTarget = 0;   ///< The id of the node that its top points to, or 0.
    glm::dvec3 translation{0};
    glm::dvec3 meshOffset{0}; ///< See far_points.h.
    std::vector<FbxCluster> clusters{};
    std::vector<FbxBlendShape> blendShapes{};
};

/// What Assimp would lose of an FBX file, or report differently from version to version.
struct FbxOutline {
    std::vector<FbxNode> nodes; ///< These are in depth-first order, as Assimp's are.
    glm::dmat4 toModel{1};      ///< Converts the file's unit and axes to metres with Y up.
    bool isFromBlender = false;
};

/// Reads the outline, and moves meshes in survey coordinates near the origin. Throws Error.
FbxOutline prepareFbx(QByteArray& bytes);

} // namespace chiaro
