#include "model/io/gltf/reader/gltf_reader.h"

#include "model/io/gltf/gltf_conventions.h"
#include "model/io/gltf/reader/geometry_reader.h"
#include "model/io/gltf/reader/image_reader.h"
#include "model/io/gltf/reader/light_camera_reader.h"

namespace chiaro {
namespace {

/// Refuses a file that requires an extension which cannot be read, and warns of any other such extension.
QStringList checkExtensions(const tinygltf::Model& gltf)
{
    static const std::set<std::string> understood{
        "EXT_mesh_gpu_instancing",
        "EXT_meshopt_compression",
        "EXT_texture_webp",
        "KHR_draco_mesh_compression",
        "KHR_lights_punctual",
        "KHR_materials_emissive_strength",
        "KHR_materials_transmission",
        "KHR_materials_pbrSpecularGlossiness",
        "KHR_materials_unlit",
        "KHR_mesh_quantization",
        "KHR_meshopt_compression",
        "KHR_texture_transform",
        "KHR_materials_diffuse_transmission",
        "EXT_lights_ies",
    };
    const auto unknownAmong = [](const std::vector<std::string>& names) {
        QStringList unknown;
        for (const std::string& name : names)
            if (!understood.contains(name))
                unknown << excerpt(QString::fromStdString(name));
        return unknown;
    };
    if (const QStringList required = unknownAmong(gltf.extensionsRequired); !required.isEmpty())
        throw Error(IoText::tr("it requires a glTF extension that cannot be read: %1").arg(required.join(", ")));
    QStringList warnings;
    if (gltf.asset.generator != gltfGenerator)
        for (const QString& name : unknownAmong(gltf.extensionsUsed))
            warnings << IoText::tr("The glTF extension %1 is not supported and has no effect").arg(name);
    return warnings;
}

/// Returns the materials that the meshes use, each with whether one of its meshes has vertex colours.
std::map<int, bool> usedMaterials(const Model& model)
{
    std::map<int, bool> used;
    for (const Mesh& mesh : model.meshes) {
        bool& isPainted = used[mesh.material];
        isPainted = isPainted || std::ranges::any_of(mesh.vertices, [white = Vertex().color](const Vertex& vertex) {
                        return vertex.color != white;
                    });
    }
    return used;
}

/// Only the materials that are used are completed, so that the images of the others are never read.
void addMaterials(const GltfFile& file, const GltfBufferViews& views, const GltfNodeTree& tree,
                  const std::vector<GltfMaterial>& materials, const ImportRequest& request, Model& model,
                  QStringList& warnings, const Progress& progress)
{
    const std::map<int, bool> used = usedMaterials(model);
    std::set<int> wanted;
    for (const auto& [index, isPainted] : used)
        for (const auto& [kind, image] : materials[index].images)
            wanted.insert(image);
    wanted.erase(GltfMaterial::unreadableImage);
    const QHash<int, QImage> images =
        readGltfImages(file, views, tree, wanted, request, model, partOf(progress, 0, 0.8f));

    for (Mesh& mesh : model.meshes)
        if (const GltfMaterial& source = materials[mesh.material]; source.specularGlossiness && used.at(mesh.material))
            fadeVertexColors(mesh, withImages(source, images), *source.specularGlossiness);
    SpecularGlossinessConverter converter;
    model.materials.resize(materials.size());
    for (const auto& [index, isPainted] : used) {
        model.materials[index] = finishedMaterial(materials[index], images, converter);
        model.materials[index].usesVertexColors = isPainted;
        warnings << materials[index].warnings;
        progress(0.8f + 0.2f * float(index + 1) / float(materials.size()));
    }
}

} // namespace

std::optional<ImportedModel> readGltf(const ImportRequest& request, const Progress& progress)
{
    progress(0);
    std::optional<GltfFile> parsed = parseGltfFile(request.path);
    if (!parsed)
        return std::nullopt;
    ensureGltfScene(parsed->gltf);
    const GltfFile& file = *parsed;
    const QStringList extensionWarnings = checkExtensions(file.gltf);
    const GltfNodeTree tree = placeGltfNodes(file.gltf);
    const std::vector<GltfMaterial> materials = readGltfMaterials(file.gltf);

    ImportedModel imported;
    Model model;
    model.files << request.path;
    const GltfBufferViews views(file, request, model, partOf(progress, 0.1f, 0.2f));
    readGltfGeometry(views, tree, materials, model, imported.warnings, partOf(progress, 0.2f, 0.6f));
    addMaterials(file, views, tree, materials, request, model, imported.warnings, partOf(progress, 0.6f, 1));
    const auto holdsAnything = [&](const GltfPlacement& placed) {
        const tinygltf::Node& node = file.gltf.nodes[placed.node];
        return node.mesh >= 0 || node.camera >= 0 || node.extensions.contains("KHR_lights_punctual") ||
               node.extensions.contains("EXT_lights_ies");
    };
    if (std::ranges::none_of(tree.placements, holdsAnything))
        throw Error(IoText::tr("it holds no geometry, lights or cameras"));

    model.files.removeDuplicates();
    for (const MissingFile& missing : model.missingFiles)
        imported.warnings << missing.warning;
    imported.warnings << extensionWarnings;
    imported.model = std::make_shared<const Model>(std::move(model));
    if (request.scope == ImportScope::Everything)
        readGltfLightsAndCameras(file, tree, request, imported);
    imported.warnings.removeDuplicates();
    progress(1);
    return imported;
}

} // namespace chiaro
