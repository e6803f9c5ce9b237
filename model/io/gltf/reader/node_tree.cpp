#include "model/io/gltf/reader/node_tree.h"

#include "model/base/limits.h"

#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace chiaro {
namespace {

template <typename Value>
Value nodeNumbers(const std::vector<double>& numbers, Value fallback)
{
    if (!numbers.empty() && numbers.size() * sizeof(double) != sizeof(Value))
        throw damagedGltf(IoText::tr("a node's transform has the wrong number of values"));
    std::ranges::copy(numbers, glm::value_ptr(fallback));
    return fallback;
}

glm::dmat4 localTransform(const tinygltf::Node& node)
{
    if (!node.matrix.empty())
        return nodeNumbers(node.matrix, glm::dmat4(1));
    return gltfTransform(nodeNumbers(node.translation, glm::dvec3(0)),
                         nodeNumbers(node.rotation, glm::dvec4(0, 0, 0, 1)), nodeNumbers(node.scale, glm::dvec3(1)));
}

std::vector<int> rootNodes(const tinygltf::Model& gltf)
{
    std::vector<bool> isChild(gltf.nodes.size());
    for (const tinygltf::Node& node : gltf.nodes)
        for (const int child : node.children)
            if (child >= 0 && child < std::ssize(isChild))
                isChild[child] = true;
    std::vector<int> roots;
    for (int i = 0; i < std::ssize(isChild); ++i)
        if (!isChild[i])
            roots.push_back(i);
    return roots;
}

/// Lists the nodes under `roots` once each, each after its children. It keeps its own stack, because a file may nest
/// nodes deeper than the call stack allows.
std::vector<int> listChildrenFirst(const tinygltf::Model& gltf, const std::vector<int>& roots)
{
    enum class Visit : char { NotYet, Open, Done };
    struct Step {
        int node;
        const std::vector<int>* children;
        std::size_t next = 0;
    };
    std::vector<Visit> visits(gltf.nodes.size(), Visit::NotYet);
    std::vector<int> order;
    std::vector<Step> path{{-1, &roots}};
    while (!path.empty()) {
        if (Step& step = path.back(); step.next < step.children->size()) {
            const int child = (*step.children)[step.next++];
            const Visit visit = itemAt(visits, child, "nodes");
            if (visit == Visit::Open)
                throw damagedGltf(IoText::tr("nodes[%1] is its own ancestor").arg(child));
            if (visit == Visit::NotYet) {
                visits[child] = Visit::Open;
                path.push_back({child, &gltf.nodes[child].children});
            }
        } else {
            if (step.node >= 0) {
                visits[step.node] = Visit::Done;
                order.push_back(step.node);
            }
            path.pop_back();
        }
    }
    return order;
}

/// glTF forbids a node to have two parents, but some files do so to repeat it. A few dozen levels of that would give
/// more copies than any memory holds.
void checkRepeatedNodes(const tinygltf::Model& gltf, const std::vector<int>& childrenFirst,
                        const std::vector<int>& roots)
{
    std::vector<std::int64_t> sizes(gltf.nodes.size());
    const auto sizeOf = [&](const std::vector<int>& nodes) {
        std::int64_t size = 0;
        for (const int node : nodes)
            size += sizes[node];
        if (size > std::ssize(gltf.nodes) + maxItemsInList)
            throw damagedGltf(IoText::tr("its nodes have several parents, which repeats them too often"));
        return size;
    };
    for (const int node : childrenFirst)
        sizes[node] = 1 + sizeOf(gltf.nodes[node].children);
    sizeOf(roots);
}

} // namespace

void ensureGltfScene(tinygltf::Model& gltf)
{
    if (!gltf.scenes.empty())
        return;
    if (gltf.nodes.empty()) {
        gltf.nodes.resize(gltf.meshes.size());
        for (int i = 0; i < std::ssize(gltf.meshes); ++i) {
            gltf.nodes[i].mesh = i;
            gltf.nodes[i].name = gltf.meshes[i].name;
        }
    }
    gltf.scenes.emplace_back().nodes = rootNodes(gltf);
    gltf.defaultScene = 0;
}

GltfNodeTree placeGltfNodes(const tinygltf::Model& gltf)
{
    const tinygltf::Scene& scene = itemAt(gltf.scenes, std::max(0, gltf.defaultScene), "scenes");
    GltfNodeTree tree;
    tree.sceneExtras = jsonOf(scene.extras).toObject();
    tree.childrenFirst = listChildrenFirst(gltf, scene.nodes);
    checkRepeatedNodes(gltf, tree.childrenFirst, scene.nodes);

    tree.toModel.resize(gltf.nodes.size(), glm::dmat4(1));
    if (!gltf.skins.empty()) {
        const std::vector<int> all = listChildrenFirst(gltf, rootNodes(gltf));
        std::for_each(all.rbegin(), all.rend(), [&](int node) {
            tree.toModel[node] *= localTransform(gltf.nodes[node]);
            for (const int child : gltf.nodes[node].children)
                tree.toModel[child] = tree.toModel[node];
        });
    }

    std::vector<GltfPlacement> waiting;
    const auto await = [&](const std::vector<int>& nodes, int parent, const glm::dmat4& toModel) {
        std::for_each(nodes.rbegin(), nodes.rend(), [&](int node) { waiting.push_back({node, parent, toModel}); });
    };
    await(scene.nodes, -1, glm::dmat4(1));
    while (!waiting.empty()) {
        GltfPlacement& placed = tree.placements.emplace_back(waiting.back());
        waiting.pop_back();
        placed.toModel *= localTransform(gltf.nodes[placed.node]);
        tree.toModel[placed.node] = placed.toModel;
        await(gltf.nodes[placed.node].children, placed.node, placed.toModel);
    }
    return tree;
}

glm::dmat4 gltfTransform(const glm::dvec3& translation, const glm::dvec4& rotation, const glm::dvec3& scale)
{
    const glm::dquat turn = glm::normalize(glm::dquat(rotation.w, rotation.x, rotation.y, rotation.z));
    return glm::scale(glm::translate(glm::dmat4(1), translation) * glm::mat4_cast(turn), scale);
}

} // namespace chiaro
