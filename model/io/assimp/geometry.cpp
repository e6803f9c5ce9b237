#include "model/io/assimp/geometry.h"

#include "model/base/in_parallel.h"
#include "model/io/assimp/posing.h"
#include "model/io/import/geometry_limits.h"
#include "model/scene/names.h"

#include <glm/gtc/color_space.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include <span>

namespace chiaro {
namespace {

template <glm::length_t size>
bool isFiniteVector(const glm::vec<size, float>& vector)
{
    return !glm::any(glm::isnan(vector)) && !glm::any(glm::isinf(vector));
}

/// Colours that are all black mean that the mesh was never painted.
void addVertexColors(const aiMesh& mesh, std::vector<Vertex>& vertices)
{
    const std::span colors(mesh.mColors[0], mesh.mColors[0] ? mesh.mNumVertices : 0);
    if (std::ranges::all_of(colors, [](const aiColor4D& c) { return c.r + c.g + c.b == 0; }))
        return;
    for (std::size_t i = 0; i < colors.size(); ++i) {
        const glm::vec4 given(colors[i].r, colors[i].g, colors[i].b, 1);
        if (!isFiniteVector(given))
            continue;
        const glm::vec4 color = glm::clamp(given, 0.0f, 1.0f);
        vertices[i].color = glm::round(float(0xffff) * glm::convertSRGBToLinear(color));
    }
}

void addUvs(const aiMesh& mesh, const MaterialSource& material, std::vector<Vertex>& vertices)
{
    for (std::size_t set = 0; set < material.uvChannels().size(); ++set) {
        const std::optional<unsigned> channel = material.uvChannels()[set];
        const aiVector3D* uvs = mesh.mTextureCoords[channel && mesh.HasTextureCoords(*channel) ? *channel : 0];
        if (!uvs || (set > 0 && !channel))
            continue;
        for (std::size_t i = 0; i < vertices.size(); ++i)
            if (const glm::vec2 uv(uvs[i].x, 1 - uvs[i].y); isFiniteVector(uv))
                vertices[i].uv[set] = uv;
    }
}

struct ConvertedMesh {
    Mesh mesh;
    bool isInModelSpace = false;
    bool lostPointsOrLines = false;
    bool lostTriangles = false;
};

ConvertedMesh convertMesh(const aiScene& scene, std::size_t index, const std::vector<MaterialSource>& materials,
                          const Poser& poser)
{
    const aiMesh& source = *scene.mMeshes[index];
    std::vector<Vertex> vertices(source.mNumVertices);
    for (unsigned i = 0; i < source.mNumVertices; ++i) {
        vertices[i].position = toVec3(source.mVertices[i]);
        vertices[i].normal = source.mNormals ? toVec3(source.mNormals[i]) : glm::vec3(0);
    }
    addUvs(source, materials[source.mMaterialIndex], vertices);
    addVertexColors(source, vertices);

    ConvertedMesh converted;
    converted.isInModelSpace = poser.pose(index, vertices);
    for (Vertex& vertex : vertices) {
        const glm::vec3 normal = glm::normalize(vertex.normal);
        vertex.normal = isFiniteVector(normal) ? normal : glm::vec3(0);
    }
    converted.lostPointsOrLines = source.mNumFaces == 0;
    std::vector<std::uint32_t> indices;
    indices.reserve(std::size_t(3) * source.mNumFaces);
    for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
        const std::span corners(face.mIndices, face.mNumIndices);
        if (corners.size() != 3)
            converted.lostPointsOrLines = true;
        else if (std::ranges::all_of(corners, [&](unsigned i) { return isFiniteVector(vertices[i].position); }))
            indices.insert(indices.end(), corners.begin(), corners.end());
        else
            converted.lostTriangles = true;
    }
    converted.mesh = makeMesh(std::move(vertices), std::move(indices), int(source.mMaterialIndex));
    return converted;
}

std::int64_t placedTriangles(const SourceFile& file)
{
    std::int64_t count = 0;
    for (const PlacedNode& placed : file.nodes)
        for (const unsigned mesh : std::span(placed.node->mMeshes, placed.node->mNumMeshes))
            count += mesh < file.scene->mNumMeshes ? file.scene->mMeshes[mesh]->mNumFaces : 0;
    return count;
}

/// Gives each node's part a unique name. An unnamed node gets one part for each of its materials.
class PartNamer {
public:
    explicit PartNamer(const SourceFile& file) : m_scene(*file.scene)
    {
        // The file's own names are claimed first, so that numbering a duplicate never takes the name of another node.
        for (const PlacedNode& placed : file.nodes) {
            const QString name = toQString(placed.node->mName);
            if (placed.node->mNumMeshes > 0 && !isNameless(name) && !m_names.contains({nullptr, name})) {
                m_names.insert({nullptr, name}, name);
                m_names.insert({placed.node, name}, m_unique.claim(name));
            }
        }
    }

    QString nameOf(const aiNode* node, unsigned mesh)
    {
        QString wanted = toQString(node->mName);
        if (isNameless(wanted))
            wanted = toQString(m_scene.mMaterials[m_scene.mMeshes[mesh]->mMaterialIndex]->GetName());
        QString& name = m_names[{node, wanted}];
        if (name.isEmpty())
            name = m_unique.claim(wanted.isEmpty() ? "Part" : wanted);
        return name;
    }

private:
    /// Assimp gives the name "defaultobject" to the faces of an OBJ file that are in no group.
    static bool isNameless(const QString& name) { return name.isEmpty() || name == u"defaultobject"; }

    const aiScene& m_scene;
    UniqueNames m_unique;
    QHash<std::pair<const aiNode*, QString>, QString> m_names; ///< A null node marks a name as claimed.
};

} // namespace

Model importGeometry(const SourceFile& file, const std::vector<MaterialSource>& materials, QStringList& warnings,
                     const Progress& progress)
{
    checkTriangleCount(placedTriangles(file));
    const aiScene& scene = *file.scene;
    const Poser poser(file);
    std::vector<ConvertedMesh> converted(scene.mNumMeshes);
    inParallel(converted.size(), progress,
               [&](std::size_t i) { converted[i] = convertMesh(scene, i, materials, poser); });
    if (std::ranges::any_of(converted, &ConvertedMesh::lostPointsOrLines))
        warnings << pointsAndLinesWarning();
    if (std::ranges::any_of(converted, &ConvertedMesh::lostTriangles))
        warnings << infiniteTrianglesWarning();

    Model model;
    model.offset = file.offset;
    std::vector<int> places(converted.size(), -1);
    for (std::size_t i = 0; i < converted.size(); ++i) {
        if (converted[i].mesh.indices.empty())
            continue;
        places[i] = int(model.meshes.size());
        model.meshes.push_back(std::move(converted[i].mesh));
    }
    PartNamer namer(file);
    for (const auto& [node, toModel, fbx] : file.nodes) {
        for (const unsigned mesh : std::span(node->mMeshes, node->mNumMeshes)) {
            if (mesh >= places.size() || places[mesh] < 0)
                continue;
            const Part part{namer.nameOf(node, mesh), places[mesh],
                            converted[mesh].isInModelSpace ? glm::dmat4(1)
                                                           : glm::translate(toModel, file.meshOffsets[mesh])};
            checkReach(model, part);
            model.parts.push_back(part);
            if (fbx && fbx->isHidden)
                model.hiddenParts << part.name;
        }
    }
    return model;
}

} // namespace chiaro
