#include "model/io/assimp/assimp_reader.h"

#include "model/base/file_access.h"
#include "model/base/messages.h"
#include "model/io/assimp/assimp_files.h"
#include "model/io/assimp/ply_check.h"
#include "model/io/gltf/gltf_outline.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <assimp/Importer.hpp>
#include <assimp/ProgressHandler.hpp>
#include <assimp/config.h>
#include <assimp/postprocess.h>

#include <span>

namespace chiaro {
namespace {

/// Forwards Assimp's progress. Assimp swallows exceptions, so one that `progress` throws is kept and rethrown later.
class ProgressRelay : public Assimp::ProgressHandler {
public:
    explicit ProgressRelay(Progress progress) : m_progress(std::move(progress)) {}

    bool Update(float fraction) override
    {
        try {
            m_reached = std::clamp(fraction, m_reached, 1.0f);
            m_progress(m_reached);
        } catch (...) {
            m_stop = std::current_exception();
            throw;
        }
        return true;
    }

    void throwIfStopped() const
    {
        if (m_stop)
            std::rethrow_exception(m_stop);
    }

private:
    Progress m_progress;
    float m_reached = 0;
    std::exception_ptr m_stop;
};

SourceFormat formatOf(const QString& path)
{
    static const QHash<QString, SourceFormat> formats{
        {"gltf", SourceFormat::Gltf},   {"glb", SourceFormat::Gltf},    {"obj", SourceFormat::Obj},
        {"fbx", SourceFormat::Fbx},     {"dae", SourceFormat::Collada}, {"3ds", SourceFormat::Max3ds},
        {"blend", SourceFormat::Blend},
    };
    return formats.value(suffixOf(path), SourceFormat::Other);
}

/// Explains why a glTF file gave nothing, in the cases where Assimp's own message is misleading.
void checkGltfIsReadable(const QString& path)
{
    const QByteArray json = gltfJsonOf(readFile(path));
    if (json.contains("_meshopt_compression"))
        throw Error(IoText::tr("meshopt compression cannot be read: export it with Draco or with none"));
    QJsonParseError error;
    if (QJsonDocument::fromJson(json, &error).isNull())
        throw Error(IoText::tr("the file is cut off or damaged: its JSON is not valid at byte %1 (%2)")
                        .arg(QString::number(error.offset), error.errorString()));
}

/// Replaces Assimp's own validation, which rejects valid files whose lights share a name.
void checkIndices(const aiScene& scene)
{
    for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
        const auto isSound = [&](const aiFace& face) {
            return face.mNumIndices > 0 &&
                   std::ranges::max(std::span(face.mIndices, face.mNumIndices)) < mesh->mNumVertices;
        };
        if (!mesh || !mesh->mVertices || mesh->mMaterialIndex >= scene.mNumMaterials ||
            (mesh->mNumFaces > 0 && !mesh->mFaces) ||
            !std::ranges::all_of(std::span(mesh->mFaces, mesh->mNumFaces), isSound))
            throw Error(IoText::tr("a mesh refers to vertices or a material that the file does not hold"));
    }
}

glm::dmat4 fbxToModel(const aiMetadata& settings)
{
    // Each of our axes is one of the file's, perhaps reversed.
    glm::dmat4 toModel(0);
    int ours = 0;
    for (const std::string name : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        std::int32_t axis = ours;
        std::int32_t sign = 1;
        settings.Get(name, axis);
        settings.Get(name + "Sign", sign);
        toModel[std::clamp(axis, 0, 2)][ours++] = sign < 0 ? -1 : 1;
    }
    float centimetres = 1;
    settings.Get("UnitScaleFactor", centimetres);
    toModel *= double(centimetres) / 100;
    toModel[3][3] = 1;
    return glm::determinant(toModel) != 0 ? toModel : glm::dmat4(1);
}

/// Converts the units and axes for which Assimp has not already corrected the root node.
glm::dmat4 fileToModel(const SourceFile& file)
{
    if (file.format == SourceFormat::Fbx && file.scene->mMetaData)
        return fbxToModel(*file.scene->mMetaData);
    const glm::dmat4 zUpToYUp(glm::dmat3(1, 0, 0, 0, 0, -1, 0, 1, 0));
    return file.format == SourceFormat::Blend ? zUpToYUp : glm::dmat4(1);
}

std::vector<PlacedNode> placeNodes(const aiNode* root, const glm::dmat4& rootParent)
{
    std::vector<PlacedNode> placed;
    std::vector<PlacedNode> waiting{{root, rootParent}};
    while (!waiting.empty()) {
        auto [node, toModel] = waiting.back();
        waiting.pop_back();
        if (!node)
            continue;
        toModel *= toDmat4(node->mTransformation);
        placed.push_back({node, toModel});
        for (unsigned child = node->mNumChildren; child-- > 0;)
            waiting.push_back({node->mChildren[child], toModel});
    }
    return placed;
}

} // namespace

SourceFile readWithAssimp(const QString& path, const Relinks& relinks, const Progress& progress)
{
    checkReadable(path);
    if (QFileInfo(path).size() == 0)
        throw Error(IoText::tr("the file is empty"));
    if (suffixOf(path) == u"ply")
        checkPlyIsWhole(readFile(path));
    Assimp::Importer importer;
    auto* files = new AssimpFiles(path, relinks); // The importer owns these two.
    auto* relay = new ProgressRelay(progress);
    importer.SetIOHandler(files);
    importer.SetProgressHandler(relay);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
    const auto require = [&](const aiScene* scene) -> const aiScene& {
        relay->throwIfStopped();
        if (files->ranOutOfMemory())
            throw std::bad_alloc();
        const bool holdsAny =
            scene && scene->mRootNode && (scene->HasMeshes() || scene->HasLights() || scene->HasCameras());
        if (!holdsAny && formatOf(path) == SourceFormat::Gltf)
            checkGltfIsReadable(path);
        if (!scene)
            throw Error(
                IoText::tr("not a model that can be read: %1").arg(QString::fromUtf8(importer.GetErrorString())));
        if (!holdsAny)
            throw Error(IoText::tr("it holds no geometry, lights or cameras"));
        return *scene;
    };

    const aiScene& raw = require(importer.ReadFile(path.toStdString(), 0));
    checkIndices(raw);
    // No other post-processing is needed: makeMesh() welds faster, and the shader needs no tangents or generated
    // normals.
    require(importer.ApplyPostProcessing(aiProcess_Triangulate));

    SourceFile file;
    file.path = path;
    file.format = formatOf(path);
    file.scene.reset(importer.GetOrphanedScene());
    file.opened = files->openedFiles();
    file.relinks = relinks;
    file.missingFiles = files->missingFiles();
    if (file.format == SourceFormat::Gltf)
        file.gltf = readGltfOutline(path);
    file.nodes = placeNodes(file.scene->mRootNode, fileToModel(file));
    return file;
}

} // namespace chiaro
