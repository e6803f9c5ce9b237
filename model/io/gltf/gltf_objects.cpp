#include "model/io/gltf/gltf_objects.h"

#include "model/geometry/look_basis.h"
#include "model/io/gltf/gltf_conventions.h"
#include "model/io/gltf/gltf_extras.h"
#include "model/io/gltf/gltf_materials.h"

#include <glm/glm.hpp>

#include <span>

namespace chiaro {
namespace {

/// Returns no value for a transform that shears or flattens, which a glTF node cannot hold.
std::optional<tinygltf::Node> nodeWith(const glm::dmat4& transform)
{
    glm::dmat3 axes(transform);
    glm::dvec3 scale(glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2]));
    scale.x *= glm::sign(glm::determinant(axes));
    if (scale.x == 0)
        return std::nullopt;
    for (int i = 0; i < 3; ++i)
        axes[i] /= scale[i];
    for (int i = 0; i < 3; ++i)
        if (std::abs(glm::dot(axes[i], axes[(i + 1) % 3])) > 1e-5)
            return std::nullopt;
    return gltfNode({}, transform[3], glm::quat_cast(axes), scale);
}

Mesh transformedMesh(Mesh mesh, const glm::mat4& transform)
{
    const glm::dmat3 axes(transform);
    const bool mirrors = glm::determinant(axes) < 0;
    // Cofactors turn normals as the inverse transpose does, and exist for a flattening transform too.
    const glm::dmat3 cofactors(glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]),
                               glm::cross(axes[0], axes[1]));
    for (Vertex& vertex : mesh.vertices) {
        const glm::dvec3 normal = cofactors * glm::dvec3(mirrors ? -vertex.normal : vertex.normal);
        vertex.position = transform * glm::vec4(vertex.position, 1);
        vertex.normal = glm::length(normal) > 0 ? glm::normalize(normal) : normal;
        vertex.tangent = transformedTangent(vertex.tangent, axes);
    }
    if (mirrors)
        std::ranges::reverse(mesh.indices);
    return mesh;
}

bool lacksNormal(const Vertex& vertex)
{
    return vertex.normal == glm::vec3(0);
}

bool lacksTangent(const Vertex& vertex)
{
    return vertex.tangent == Vertex().tangent;
}

/// In glTF, all of a mesh's vertices have normals or none has.
Mesh withFaceNormalsWhereMissing(const Mesh& mesh)
{
    Mesh result;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto corner = [&](std::size_t n) { return glm::dvec3(mesh.vertices[mesh.indices[i + n]].position); };
        const glm::dvec3 area = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
        for (const std::uint32_t index : std::span(mesh.indices).subspan(i, 3)) {
            result.indices.push_back(appended(result.vertices, mesh.vertices[index]));
            if (Vertex& vertex = result.vertices.back(); lacksNormal(vertex))
                vertex.normal = glm::length(area) > 0 ? glm::normalize(area) : glm::dvec3(0, 1, 0);
        }
    }
    return result;
}

/// In glTF every vertex of a mesh with tangents has one, so a vertex without gets any direction along its surface.
glm::vec4 gltfTangentOf(const Vertex& vertex)
{
    if (lacksTangent(vertex))
        return {lookBasis(vertex.normal)[0], 1};
    return {glm::normalize(glm::vec3(vertex.tangent)), vertex.tangent.w < 0 ? -1 : 1};
}

/// What a material needs of a mesh besides positions and normals.
struct MeshNeeds {
    int uvSets = 0;
    bool colors = false;

    auto operator<=>(const MeshNeeds&) const = default; // NOLINT(modernize-use-nullptr): a false alarm
};

MeshNeeds needsOf(const ModelMaterial& material)
{
    MeshNeeds needs{0, material.usesVertexColors};
    for (const TextureMap& map : material.maps)
        needs.uvSets = std::max(needs.uvSets, map.image.isNull() ? 0 : map.uvSet + 1);
    return needs;
}

struct EditedMaterial {
    MaterialEdits edits; ///< Those of a part.
    int index = 0;       ///< In the file.
};

class ObjectWriter {
public:
    explicit ObjectWriter(GltfBuilder& builder) : m_builder(builder), m_materials(builder) {}

    NodesOfParts add(const Object& object)
    {
        const Decomposed placed = decomposedTransformOf(object);
        tinygltf::Node root = gltfNode(m_names.claim(object.name), placed.translation, placed.rotation, placed.scale);
        // Consecutive parts with the same name and transform become one node with several materials.
        const std::vector<Part>& parts = modelOf(object).parts;
        std::vector<tinygltf::Node> children;
        QStringList partNames;
        for (auto first = parts.begin(); first != parts.end();) {
            const auto last = std::find_if(first, parts.end(), [&](const Part& part) {
                return part.name != first->name || part.transform != first->transform;
            });
            if (overrideOf(object, *first).visible) {
                children.push_back(partNode(object, {first, last}));
                partNames << first->name;
            }
            first = last;
        }
        NodesOfParts nodes;
        const auto noteNode = [&](const tinygltf::Node& node) {
            nodes[QString()] << QString::fromStdString(node.name);
            if (const QString part = partNames.takeFirst(); !part.isEmpty())
                nodes[part] << QString::fromStdString(node.name);
        };
        if (children.size() == 1 && parts.size() == 1 && parts[0].transform == glm::mat4(1)) {
            root.mesh = children[0].mesh;
            root.extras = children[0].extras;
            noteNode(root);
        } else {
            for (tinygltf::Node& child : children) {
                child.name = m_names.claim(QString::fromStdString(child.name)).toStdString();
                noteNode(child);
                root.children.push_back(appended(m_builder.gltf.nodes, std::move(child)));
            }
        }
        if (!children.empty())
            m_builder.addRootNode(std::move(root));
        return nodes;
    }

    void finish(const Progress& progress) { m_materials.finish(progress); }

private:
    tinygltf::Node partNode(const Object& object, std::span<const Part> parts)
    {
        const Model& model = modelOf(object);
        const Part& first = parts.front();
        const std::optional<tinygltf::Node> placed = nodeWith(first.transform);
        tinygltf::Mesh mesh;
        std::vector<int> identity;
        for (const Part& part : parts) {
            const Mesh& source = model.meshes[part.mesh];
            const ModelMaterial& own = model.materials[source.material];
            const MeshNeeds needs = object.material ? MeshNeeds() : needsOf(own);
            tinygltf::Primitive primitive =
                placed ? sharedPrimitive(source, needs) : addPrimitive(transformedMesh(source, part.transform), needs);
            primitive.material = materialIndex(object, part, own);
            identity.insert(identity.end(), {primitive.indices, primitive.material});
            mesh.primitives.push_back(std::move(primitive));
        }
        tinygltf::Node node = placed.value_or(tinygltf::Node());
        node.name = mesh.name = (first.name.isEmpty() ? object.name : first.name).toStdString();
        const auto [place, isNew] = m_meshes.try_emplace(identity);
        if (isNew)
            place->second = appended(m_builder.gltf.meshes, std::move(mesh));
        node.mesh = place->second;
        if (!overrideOf(object, first).castsShadows)
            node.extras = gltfValue(shadowlessExtras());
        return node;
    }

    int materialIndex(const Object& object, const Part& part, const ModelMaterial& own)
    {
        const MaterialEdits edits = object.parts.value(part.name).material;
        const bool isChanged = object.material || !object.whole.material.isEmpty();
        auto& versions = m_materialIndices[{isChanged ? &object : nullptr, object.material ? nullptr : &own}];
        if (const auto known = std::ranges::find(versions, edits, &EditedMaterial::edits); known != versions.end())
            return known->index;
        ModelMaterial material = changedMaterialOf(object, part).value_or(own);
        if (material.name.isEmpty())
            material.name = object.name;
        versions.push_back({edits, m_materials.add(material)});
        return versions.back().index;
    }

    tinygltf::Primitive sharedPrimitive(const Mesh& mesh, MeshNeeds needs)
    {
        const auto [place, isNew] = m_primitives.try_emplace({&mesh, needs});
        if (isNew)
            place->second = addPrimitive(mesh, needs);
        return place->second;
    }

    tinygltf::Primitive addPrimitive(const Mesh& mesh, MeshNeeds needs)
    {
        const bool hasNormals = !std::ranges::all_of(mesh.vertices, lacksNormal);
        if (hasNormals && std::ranges::any_of(mesh.vertices, lacksNormal))
            return addPrimitive(withFaceNormalsWhereMissing(mesh), needs);

        tinygltf::Primitive primitive;
        primitive.mode = TINYGLTF_MODE_TRIANGLES;
        primitive.indices = addAccessor(mesh.indices, TINYGLTF_TYPE_SCALAR, TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT);
        const auto addAttribute = [&](const std::string& name, int type, int componentType, const auto& read) {
            std::vector<decltype(read(Vertex()))> values(mesh.vertices.size());
            std::ranges::transform(mesh.vertices, values.begin(), read);
            primitive.attributes[name] = addAccessor(values, type, componentType);
        };
        constexpr int floats = TINYGLTF_COMPONENT_TYPE_FLOAT;
        addAttribute("POSITION", TINYGLTF_TYPE_VEC3, floats, [](const Vertex& v) { return v.position; });
        Bounds bounds;
        for (const Vertex& vertex : mesh.vertices)
            bounds.add(vertex.position);
        m_builder.gltf.accessors.back().minValues = gltfNumbers(bounds.min);
        m_builder.gltf.accessors.back().maxValues = gltfNumbers(bounds.max);
        if (hasNormals)
            addAttribute("NORMAL", TINYGLTF_TYPE_VEC3, floats, [](const Vertex& v) { return v.normal; });
        if (hasNormals && needs.uvSets > 0 && !std::ranges::all_of(mesh.vertices, lacksTangent))
            addAttribute("TANGENT", TINYGLTF_TYPE_VEC4, floats, gltfTangentOf);
        for (int set = 0; set < needs.uvSets; ++set)
            addAttribute("TEXCOORD_" + std::to_string(set), TINYGLTF_TYPE_VEC2, floats,
                         [set](const Vertex& v) { return v.uv.at(set); });
        if (needs.colors)
            addAttribute("COLOR_0", TINYGLTF_TYPE_VEC4, floats,
                         [](const Vertex& v) { return glm::vec4(v.color) / float(0xffff); });
        return primitive;
    }

    template <typename Item>
    int addAccessor(const std::vector<Item>& items, int type, int componentType)
    {
        tinygltf::Accessor accessor;
        accessor.bufferView = m_builder.addView(
            {reinterpret_cast<const char*>(items.data()), qsizetype(items.size() * sizeof(Item))},
            type == TINYGLTF_TYPE_SCALAR ? TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER : TINYGLTF_TARGET_ARRAY_BUFFER);
        accessor.count = items.size();
        accessor.type = type;
        accessor.componentType = componentType;
        return appended(m_builder.gltf.accessors, accessor);
    }

    GltfBuilder& m_builder;
    GltfMaterials m_materials;
    UniqueNames m_names; ///< Node names must be unique, because overrides refer to parts by name.
    /// The key is the object if it changes all its materials, and the model's material if that is used.
    std::map<std::pair<const Object*, const ModelMaterial*>, std::vector<EditedMaterial>> m_materialIndices;
    std::map<std::pair<const Mesh*, MeshNeeds>, tinygltf::Primitive> m_primitives;
    /// Maps the index accessors and materials of a mesh's primitives to the mesh's index.
    std::map<std::vector<int>, int> m_meshes;
};

} // namespace

QHash<ItemId, NodesOfParts> addGltfObjects(GltfBuilder& builder, const std::vector<Object>& objects,
                                           const Progress& progress)
{
    ObjectWriter writer(builder);
    QHash<ItemId, NodesOfParts> nodes;
    for (std::size_t i = 0; i < objects.size(); ++i) {
        progress(0.3f * float(i) / float(objects.size()));
        nodes.insert(objects[i].id, writer.add(objects[i]));
    }
    writer.finish(partOf(progress, 0.3f, 1));
    return nodes;
}

} // namespace chiaro
