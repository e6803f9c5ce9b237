#include "model/io/gltf/light_references.h"

#include "model/io/import/file_finder.h"
#include "model/scene/item_names.h"
#include "model/scene/light_links.h"
#include "model/scene/scene_assets.h"

#include <QDir>

namespace chiaro {
namespace {

/// Stands for the model that the file will become, whose name depends on the file's.
constexpr QLatin1StringView thisFile("(this glTF file)");

/// `translate` turns one link into a list of them. The variants' lights are included.
template <typename Translate>
void translateAllLinks(Scene& scene, const Translate& translate)
{
    const auto translateIn = [&](std::vector<Light>& lights) {
        for (Light& light : lights)
            for (const auto& [key, list] : linkLists)
                for (const LightLink& link : std::exchange(light.*list, {}))
                    light.*list << translate(link);
    };
    translateIn(scene.lights);
    for (Variant& variant : scene.variants) {
        Lighting lighting = *variant.lighting;
        translateIn(lighting.lights);
        variant.lighting = std::make_shared<const Lighting>(std::move(lighting));
    }
}

} // namespace

void linkToNodes(Scene& scene, const std::vector<Object>& objects, const QHash<ItemId, NodesOfParts>& nodes)
{
    const ItemNames names(objects);
    translateAllLinks(scene, [&](const LightLink& link) {
        LightLinks links;
        for (const QString& node : nodes.value(link.object).value(link.part))
            links << LightLink{thisFile, node, link.unknownKeys};
        // Dropping the link could empty an `only` list, and the light would then shine on everything.
        if (links.isEmpty())
            links << LightLink{names.referenceTo(link.object), link.part, link.unknownKeys};
        return links;
    });
}

void linkToModel(Scene& scene, const ItemId& model)
{
    translateAllLinks(scene, [&](LightLink link) {
        if (link.object == thisFile)
            link.object = model;
        return link;
    });
}

void findMovedLightFiles(Scene& scene, const QString& gltfPath)
{
    FileFinder finder(gltfPath, {});
    AssetReplacements found;
    for (const Asset* asset : assetsOf(scene)) {
        if (asset->path.startsWith(':') || found.find(*asset))
            continue;
        const QString path = finder.find(asset->path);
        found.add(*asset, {asset->kind, path.isEmpty() ? asset->path : QDir::cleanPath(path)});
    }
    found.applyTo(scene);
}

} // namespace chiaro
