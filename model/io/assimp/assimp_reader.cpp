#include "model/io/assimp/assimp_reader.h"

#include "model/base/file_access.h"
#include "model/base/messages.h"
#include "model/base/text_encoding.h"
#include "model/io/assimp/assimp_files.h"
#include "model/io/assimp/far_points.h"
#include "model/io/assimp/node_placement.h"
#include "model/io/assimp/obj_text.h"
#include "model/io/assimp/ply_stl_files.h"
#include "model/io/assimp/text_edits.h"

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
        {"obj", SourceFormat::Obj},    {"fbx", SourceFormat::Fbx},     {"dae", SourceFormat::Collada},
        {"3ds", SourceFormat::Max3ds}, {"blend", SourceFormat::Blend},
    };
    return formats.value(suffixOf(path), SourceFormat::Other);
}

/// Rewrites the bytes as Assimp needs them, and notes in `file` what it would lose. Returns the offset that was taken
/// from all vertices.
glm::dvec3 prepareForAssimp(QByteArray& bytes, SourceFile& file)
{
    const QString suffix = suffixOf(file.path);
    if (suffix == u"ply")
        return preparePly(bytes);
    if (suffix == u"stl")
        return prepareStl(bytes);
    // Assimp takes a byte order mark for part of the first line, and so loses that line.
    if (file.format != SourceFormat::Other || bytes.startsWith("\xEF\xBB\xBF"))
        bytes = asPlainUtf8(bytes);
    if (file.format == SourceFormat::Fbx)
        file.fbx = prepareFbx(bytes);
    if (file.format == SourceFormat::Collada)
        file.collada = prepareCollada(bytes);
    if (file.format != SourceFormat::Obj)
        return glm::dvec3(0);
    bytes = plainObj(bytes);
    return moveLinesNearOrigin(bytes, viewOf(bytes), "v", 1);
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

} // namespace

SourceFile readWithAssimp(const QString& path, const Relinks& relinks, const Progress& progress)
{
    SourceFile file;
    file.path = path;
    file.format = formatOf(path);
    file.relinks = relinks;
    QByteArray bytes = readSourceFile(path);
    if (bytes.isEmpty())
        throw Error(IoText::tr("the file is empty"));
    const glm::dvec3 vertexOffset = prepareForAssimp(bytes, file);

    Assimp::Importer importer;
    auto* files = new AssimpFiles(path, std::move(bytes), relinks); // The importer owns these two.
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

    file.scene.reset(importer.GetOrphanedScene());
    file.opened = files->openedFiles();
    file.missingFiles = files->missingFiles();
    file.mtlMaps = files->mtlMaps();
    file.meshOffsets.assign(file.scene->mNumMeshes, vertexOffset);
    placeNodes(file);
    return file;
}

} // namespace chiaro
