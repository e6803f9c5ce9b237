#pragma once

#include "model/geometry/mesh.h"
#include "model/io/assimp/assimp_reader.h"

namespace chiaro {

/// Applies skinning and morph targets, to put meshes into the pose that their file was saved in.
class Poser {
public:
    explicit Poser(const SourceFile& file);

    /// `vertices` are those of `mesh`. Returns true if a skeleton has moved them, which leaves them in the model's
    /// space, whichever node holds the mesh.
    bool pose(const aiMesh& mesh, std::vector<Vertex>& vertices) const;

private:
    bool m_hasMorphWeights;
    /// Each node's transform into model space, by name. A name that several nodes share has no value.
    QHash<QString, std::optional<glm::dmat4>> m_joints;
};

} // namespace chiaro
