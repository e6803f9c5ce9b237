#pragma once

#include "model/geometry/mesh.h"
#include "model/io/assimp/assimp_reader.h"

#include <optional>

namespace chiaro {

/// Applies skinning and blend shapes, to put meshes into the pose that their file was saved in.
class Poser {
public:
    explicit Poser(const SourceFile& file);

    /// `vertices` are those of the scene's mesh with this index. Returns true if a skeleton has moved them, which
    /// leaves them in the model's space, whichever node holds the mesh.
    bool pose(std::size_t index, std::vector<Vertex>& vertices) const;

private:
    /// The transform from the mesh's space to the model's for the vertices that follow this bone.
    std::optional<glm::dmat4> boneTransform(const aiBone& bone, const PlacedNode& holder) const;

    const SourceFile& m_file;
    std::vector<const PlacedNode*> m_holders; ///< The first node that holds each mesh, or null.
    /// Each node by its name. A name that several nodes share gives null.
    QHash<QString, const PlacedNode*> m_nodesByName;
    QHash<qint64, const PlacedNode*> m_nodesByFbxId;
};

} // namespace chiaro
