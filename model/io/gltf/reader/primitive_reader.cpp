#include "model/io/gltf/reader/primitive_reader.h"

#include "model/io/gltf/gltf_conventions.h"
#include "model/io/gltf/reader/draco_mesh.h"

#include <numeric>

namespace chiaro {
namespace {

template <glm::length_t size>
bool hasFiniteParts(const glm::vec<size, float>& vector)
{
    return !glm::any(glm::isnan(vector)) && !glm::any(glm::isinf(vector));
}

glm::vec3 unitOrZero(const glm::vec3& vector)
{
    const glm::vec3 unit = glm::normalize(vector);
    return hasFiniteParts(unit) ? unit : glm::vec3(0);
}

/// Turns a strip or a fan into separate triangles that all wind as the first does.
std::vector<std::uint32_t> asTriangleList(std::vector<std::uint32_t> indices, int mode)
{
    if (mode == TINYGLTF_MODE_TRIANGLES) {
        indices.resize(indices.size() / 3 * 3);
        return indices;
    }
    std::vector<std::uint32_t> corners;
    for (std::size_t i = 0; i + 2 < indices.size(); ++i) {
        const std::array<std::uint32_t, 3> triangle =
            mode == TINYGLTF_MODE_TRIANGLE_FAN ? std::array{indices[i + 1], indices[i + 2], indices[0]}
                                               : std::array{indices[i], indices[i + 1 + i % 2], indices[i + 2 - i % 2]};
        corners.insert(corners.end(), triangle.begin(), triangle.end());
    }
    return corners;
}

class PrimitiveReader {
public:
    PrimitiveReader(const GltfBufferViews& views, const tinygltf::Primitive& primitive,
                    const GltfDeformation& deformation)
        : m_views(views), m_primitive(primitive), m_deformation(deformation)
    {
    }

    GltfPrimitiveMesh read(const GltfMaterial& material, int materialIndex)
    {
        readCorners();
        selectUsedVertices();
        readVertices(material);
        GltfPrimitiveMesh result;
        result.isInModelSpace = m_deformation.joints && has("JOINTS_0") && has("WEIGHTS_0");
        if (result.isInModelSpace)
            applySkin(*m_deformation.joints);
        result.lostTriangles = dropInfiniteTriangles();
        m_decoded.clear();
        m_used = {};
        result.mesh = makeMesh(std::move(m_vertices), std::move(m_corners), materialIndex);
        return result;
    }

private:
    bool has(const std::string& name) const { return m_primitive.attributes.contains(name); }

    GltfAccessor attribute(const std::string& name) const
    {
        const auto decoded = m_decoded.find(name);
        return decoded != m_decoded.end() ? decoded->second
                                          : GltfAccessor(m_views, m_primitive.attributes.at(name), m_sourceCount);
    }

    void readCorners()
    {
        if (std::optional<DracoMesh> draco = decodeDracoMesh(m_views, m_primitive)) {
            m_decoded = std::move(draco->attributes);
            m_corners = std::move(draco->corners);
            m_sourceCount = m_decoded.at("POSITION").size();
            return;
        }
        m_sourceCount = GltfAccessor(m_views, m_primitive.attributes.at("POSITION")).size();
        if (m_primitive.indices >= 0) {
            m_corners = GltfAccessor(m_views, m_primitive.indices).indices(m_sourceCount);
        } else {
            m_corners.resize(m_sourceCount);
            std::iota(m_corners.begin(), m_corners.end(), 0);
        }
        m_corners = asTriangleList(std::move(m_corners), m_primitive.mode);
    }

    /// Thousands of primitives may share one large set of vertices, so a small one reads only those that it uses.
    void selectUsedVertices()
    {
        if (m_corners.size() >= m_sourceCount) {
            m_used.resize(m_sourceCount);
            std::iota(m_used.begin(), m_used.end(), 0);
            return;
        }
        m_used = m_corners;
        std::ranges::sort(m_used);
        m_used.erase(std::unique(m_used.begin(), m_used.end()), m_used.end());
        for (std::uint32_t& corner : m_corners)
            corner = std::uint32_t(std::ranges::lower_bound(m_used, corner) - m_used.begin());
    }

    /// Calls store(vertex, value) with each vertex's value of an attribute, after morphing. An absent w is 1.
    template <typename Store>
    void readAttribute(const std::string& name, int minComponents, const Store& store)
    {
        if (!has(name))
            return;
        GltfAccessor base = attribute(name);
        if (base.format().components < minComponents || base.format().components > 4)
            throw damagedGltf(IoText::tr("a mesh's %1 has the wrong type").arg(name.c_str()));
        // Some exporters forget to mark integer colours as normalised.
        if (name == "COLOR_0")
            base.setNormalized();
        std::vector<std::pair<float, GltfAccessor>> targets;
        for (std::size_t i = 0; i < std::min(m_deformation.morphWeights.size(), m_primitive.targets.size()); ++i)
            if (const auto target = m_primitive.targets[i].find(name);
                m_deformation.morphWeights[i] != 0 && target != m_primitive.targets[i].end())
                targets.emplace_back(m_deformation.morphWeights[i],
                                     GltfAccessor(m_views, target->second, m_sourceCount));
        for (std::size_t i = 0; i < m_used.size(); ++i) {
            glm::vec4 value = base.vector(m_used[i], {0, 0, 0, 1});
            for (const auto& [weight, offsets] : targets)
                value += weight * offsets.vector(m_used[i]);
            store(m_vertices[i], value);
        }
    }

    void readVertices(const GltfMaterial& material)
    {
        m_vertices.resize(m_used.size());
        readAttribute("POSITION", 3, [](Vertex& vertex, const glm::vec4& value) { vertex.position = value; });
        readAttribute("NORMAL", 3, [](Vertex& vertex, const glm::vec4& value) { vertex.normal = unitOrZero(value); });
        // glTF ignores the tangents of a mesh that has no normals.
        if (has("NORMAL") && material.hasMap(MapKind::Normal))
            readAttribute("TANGENT", 3, [](Vertex& vertex, const glm::vec4& value) {
                vertex.tangent = packedTangent(glm::dvec3(value), value.w);
            });
        readAttribute("COLOR_0", 3, [](Vertex& vertex, const glm::vec4& value) {
            if (hasFiniteParts(value))
                vertex.color = glm::round(float(0xffff) * glm::clamp(value, 0.0f, 1.0f));
        });
        for (std::size_t set = 0; set < std::max<std::size_t>(material.texCoords.size(), 1); ++set) {
            const std::string name =
                "TEXCOORD_" + std::to_string(material.texCoords.empty() ? 0 : material.texCoords[set]);
            readAttribute(has(name) ? name : "TEXCOORD_0", 2, [set](Vertex& vertex, const glm::vec4& value) {
                if (hasFiniteParts(value))
                    vertex.uv.at(set) = value;
            });
        }
    }

    void applySkin(const std::vector<glm::mat4>& joints)
    {
        std::vector<std::pair<GltfAccessor, GltfAccessor>> influences;
        for (std::string set = "0"; has("JOINTS_" + set) && has("WEIGHTS_" + set);
             set = std::to_string(influences.size()))
            influences.emplace_back(attribute("JOINTS_" + set), attribute("WEIGHTS_" + set));

        std::vector<bool> isMirrored(m_vertices.size());
        for (std::size_t i = 0; i < m_vertices.size(); ++i) {
            const glm::mat4 toModel = blendedJoints(joints, influences, m_used[i]);
            const glm::dmat3 axes(toModel);
            isMirrored[i] = glm::determinant(axes) < 0;
            Vertex& vertex = m_vertices[i];
            vertex.position = toModel * glm::vec4(vertex.position, 1);
            vertex.normal = unitOrZero(glm::transpose(glm::inverse(axes)) * glm::dvec3(vertex.normal));
            vertex.tangent = transformedTangent(vertex.tangent, axes);
        }
        // A mirroring joint reverses the winding, and no part's transform is left to tell the renderer so.
        for (std::size_t i = 0; i < m_corners.size(); i += 3)
            if (isMirrored[m_corners[i]] + isMirrored[m_corners[i + 1]] + isMirrored[m_corners[i + 2]] >= 2)
                std::swap(m_corners[i + 1], m_corners[i + 2]);
    }

    /// A vertex without weights follows the first joint.
    static glm::mat4 blendedJoints(const std::vector<glm::mat4>& joints,
                                   const std::vector<std::pair<GltfAccessor, GltfAccessor>>& influences,
                                   std::size_t vertex)
    {
        glm::mat4 sum(0);
        float total = 0;
        for (const auto& [jointSet, weightSet] : influences) {
            const glm::vec4 indices = jointSet.vector(vertex);
            const glm::vec4 weights = weightSet.vector(vertex);
            for (int i = 0; i < 4; ++i) {
                if (!(weights[i] > 0))
                    continue;
                if (!(indices[i] >= 0 && indices[i] < float(joints.size())))
                    throw damagedGltf(IoText::tr("a vertex refers to a joint that its skin does not have"));
                sum += joints[std::size_t(indices[i])] * weights[i];
                total += weights[i];
            }
        }
        return total > 0 ? sum / total : joints.front();
    }

    bool dropInfiniteTriangles()
    {
        const auto isFinite = [&](std::uint32_t corner) { return hasFiniteParts(m_vertices[corner].position); };
        std::size_t kept = 0;
        for (std::size_t i = 0; i < m_corners.size(); i += 3)
            if (isFinite(m_corners[i]) && isFinite(m_corners[i + 1]) && isFinite(m_corners[i + 2]))
                for (std::size_t corner = i; corner < i + 3; ++corner)
                    m_corners[kept++] = m_corners[corner];
        const bool lostAny = kept < m_corners.size();
        m_corners.resize(kept);
        return lostAny;
    }

    const GltfBufferViews& m_views;
    const tinygltf::Primitive& m_primitive;
    const GltfDeformation& m_deformation;
    std::map<std::string, GltfAccessor> m_decoded; ///< The attributes that Draco held.
    std::size_t m_sourceCount = 0;                 ///< The number of elements in each attribute.
    std::vector<std::uint32_t> m_used;             ///< For each vertex, its element in the attributes.
    std::vector<Vertex> m_vertices;
    std::vector<std::uint32_t> m_corners;
};

} // namespace

bool isSurface(const tinygltf::Primitive& primitive)
{
    return primitive.mode >= TINYGLTF_MODE_TRIANGLES && primitive.mode <= TINYGLTF_MODE_TRIANGLE_FAN;
}

std::size_t claimedTriangles(const tinygltf::Model& gltf, const tinygltf::Primitive& primitive)
{
    if (primitive.mode < TINYGLTF_MODE_POINTS || primitive.mode > TINYGLTF_MODE_TRIANGLE_FAN)
        throw damagedGltf(IoText::tr("%1 is not a primitive's mode").arg(primitive.mode));
    const auto positions = primitive.attributes.find("POSITION");
    if (!isSurface(primitive) || positions == primitive.attributes.end())
        return 0;
    const std::size_t count =
        itemAt(gltf.accessors, primitive.indices >= 0 ? primitive.indices : positions->second, "accessors").count;
    return primitive.mode == TINYGLTF_MODE_TRIANGLES ? count / 3 : std::max<std::size_t>(count, 2) - 2;
}

GltfPrimitiveMesh readGltfPrimitive(const GltfBufferViews& views, const tinygltf::Primitive& primitive,
                                    const GltfMaterial& material, int materialIndex, const GltfDeformation& deformation)
{
    if (claimedTriangles(views.gltf(), primitive) == 0)
        return {};
    return PrimitiveReader(views, primitive, deformation).read(material, materialIndex);
}

} // namespace chiaro
