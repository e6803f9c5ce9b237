#include "model/scene/scene_assets.h"

namespace chiaro {
namespace {

std::vector<const Asset*> listAssets(const Scene& scene, bool withUnused)
{
    std::vector<const Asset*> assets;
    for (const Object& object : scene.objects)
        if (object.source.isSet())
            assets.push_back(&object.source);
    const auto addFilesOf = [&](const std::vector<Light>& lights) {
        for (const Light& light : lights)
            for (const LightFileField& field : lightFileFields)
                if (const Asset& asset = light.*field.asset; asset.isSet() && (withUnused || field.isUsed(light)))
                    assets.push_back(&asset);
    };
    addFilesOf(scene.lights);
    for (const Variant& variant : scene.variants)
        addFilesOf(variant.lighting->lights);
    return assets;
}

} // namespace

std::vector<const Asset*> assetsOf(const Scene& scene)
{
    return listAssets(scene, true);
}

std::vector<const Asset*> usedAssetsOf(const Scene& scene)
{
    return listAssets(scene, false);
}

void AssetReplacements::add(const Asset& before, const Asset& after)
{
    auto& pairs = m_byPath[before.path];
    std::erase_if(pairs, [&](const auto& pair) { return sharesFiles(pair.first, before); });
    pairs.emplace_back(before, after);
    m_hasLightFiles |= before.kind != AssetKind::Model;
}

const Asset* AssetReplacements::find(const Asset& before) const
{
    if (const auto pairs = m_byPath.constFind(before.path); pairs != m_byPath.cend())
        for (const auto& [known, after] : *pairs)
            if (sharesFiles(known, before))
                return &after;
    return nullptr;
}

void AssetReplacements::applyTo(Scene& scene) const
{
    const auto replace = [this](Asset& asset) {
        if (const Asset* after = find(asset))
            asset = *after;
    };
    for (Object& object : scene.objects)
        replace(object.source);
    if (!m_hasLightFiles)
        return;
    const auto isOutdated = [this](const Light& light) {
        return std::ranges::any_of(lightFileFields, [&](const LightFileField& field) {
            const Asset& asset = light.*field.asset;
            const Asset* after = asset.isSet() ? find(asset) : nullptr;
            return after && *after != asset;
        });
    };
    changeLightsAndVariants(scene, isOutdated, [&](Light& light) {
        for (const LightFileField& field : lightFileFields)
            replace(light.*field.asset);
    });
}

void shareLightFiles(Scene& scene, const Scene& other)
{
    QSet<QString> unread;
    for (const Asset* asset : assetsOf(scene))
        if (asset->kind != AssetKind::Model && asset->isMissing())
            unread.insert(asset->path);
    if (unread.isEmpty())
        return;
    AssetReplacements read;
    for (const Asset* asset : assetsOf(other))
        if (asset->loaded && unread.contains(asset->path) && !read.find(*asset))
            read.add(*asset, *asset);
    read.applyTo(scene);
}

} // namespace chiaro
