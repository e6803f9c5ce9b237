#pragma once

#include "model/io/gltf/reader/node_tree.h"
#include "model/scene/names.h"

namespace chiaro {

/// Gives each node's part a unique name. Documents refer to parts by these names, so the rules must never change.
class GltfPartNames {
public:
    GltfPartNames(const tinygltf::Model& gltf, const GltfNodeTree& tree);

    /// `placement` is an index into the tree's placements. Call it in their order, since that numbers repeated names.
    QString nameOf(std::size_t placement, const QString& materialName);

private:
    const GltfNodeTree& m_tree;
    QStringList m_nodeNames;
    UniqueNames m_unique;
    QHash<std::pair<std::size_t, QString>, QString> m_names; ///< The key is a placement and the name that it wants.
};

} // namespace chiaro
