#include "model/io/gltf/reader/part_names.h"

namespace chiaro {
namespace {

/// Converters from OBJ give this name to faces that were in no group. Such parts are named after their materials.
constexpr QLatin1StringView placeholderNodeName("defaultobject");

/// A joint yields its name to any other node of the file, and is "Joint" if it has none.
QStringList nodeNamesOf(const tinygltf::Model& gltf)
{
    QSet<int> joints;
    for (const tinygltf::Skin& skin : gltf.skins)
        joints.unite({skin.joints.begin(), skin.joints.end()});
    QStringList names;
    UniqueNames unique;
    for (const tinygltf::Node& node : gltf.nodes) {
        const int index = int(names.size());
        names << QString::fromUtf8(node.name.c_str());
        if (!joints.isEmpty() && !joints.contains(index))
            unique.claim(names.last());
    }
    for (int i = 0; i < names.size(); ++i) {
        if (joints.contains(i))
            names[i] = unique.claim(names[i].isEmpty() ? "Joint" : names[i]);
        else if (names[i].isEmpty())
            names[i] = QString("nodes[%1]").arg(i);
    }
    return names;
}

} // namespace

GltfPartNames::GltfPartNames(const tinygltf::Model& gltf, const GltfNodeTree& tree)
    : m_tree(tree), m_nodeNames(nodeNamesOf(gltf))
{
    // The file's own names are claimed first, so that numbering a duplicate never takes the name of another node.
    for (std::size_t i = 0; i < tree.placements.size(); ++i) {
        const int mesh = gltf.nodes[tree.placements[i].node].mesh;
        const QString& name = m_nodeNames.at(tree.placements[i].node);
        if (mesh >= 0 && !itemAt(gltf.meshes, mesh, "meshes").primitives.empty() && name != placeholderNodeName &&
            m_unique.tryClaim(name))
            m_names.insert({i, name}, name);
    }
}

QString GltfPartNames::nameOf(std::size_t placement, const QString& materialName)
{
    const QString& own = m_nodeNames.at(m_tree.placements[placement].node);
    const QString& wanted = own == placeholderNodeName ? materialName : own;
    QString& name = m_names[{placement, wanted}];
    if (name.isEmpty())
        name = m_unique.claim(wanted.isEmpty() ? "Part" : wanted);
    return name;
}

} // namespace chiaro
