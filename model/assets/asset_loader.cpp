#include "model/assets/asset_loader.h"

#include "model/base/messages.h"
#include "model/io/import/model_placement.h"
#include "model/io/light_files/light_files.h"
#include "model/scene/scene_assets.h"

#include <QFileInfo>

#include <algorithm>

namespace chiaro {
namespace {

QString unreadableText(const Asset& asset, const QString& cause)
{
    switch (asset.kind) {
    case AssetKind::Model:
        return IoText::tr("The model %1 cannot be read: %2").arg(asset.path, cause);
    case AssetKind::Profile:
        return IoText::tr("The profile %1 cannot be read: %2").arg(asset.path, cause);
    case AssetKind::Gobo:
        return IoText::tr("The gobo %1 cannot be read: %2").arg(asset.path, cause);
    case AssetKind::Environment:
        return IoText::tr("The environment %1 cannot be read: %2").arg(asset.path, cause);
    }
    return {};
}

} // namespace

const AssetLoader::Result& AssetLoader::load(const Asset& asset, const Progress& progress)
{
    std::list<Entry>& entries = m_entries[asset.path];
    auto entry = std::ranges::find_if(entries, [&](const Entry& known) { return sharesFiles(known.asset, asset); });
    if (entry == entries.end()) {
        Entry fresh{asset, {}, {}};
        try {
            fresh.result = read(asset, progress);
        } catch (const Error& error) {
            fresh.failure = error.message();
        }
        entry = entries.insert(entries.end(), std::move(fresh));
    }
    if (!entry->result.contents)
        throw Error(entry->failure);
    return entry->result;
}

AssetLoader::Result AssetLoader::read(const Asset& asset, const Progress& progress)
{
    switch (asset.kind) {
    case AssetKind::Model: {
        const ImportedModel imported = m_importer.import({asset.path, ImportScope::Geometry, asset.relinks}, progress);
        return {imported.model, imported.warnings};
    }
    case AssetKind::Profile:
    case AssetKind::Gobo:
    case AssetKind::Environment:
        return {readLightFile(asset.kind, asset.path, progress), {}};
    }
    return {};
}

QStringList loadAssets(Scene& scene, const Progress& progress)
{
    std::vector<Object*> unread;
    for (Object& object : scene.objects)
        if (object.source.isMissing())
            unread.push_back(&object);
    std::map<QString, std::vector<const Asset*>> byPath;
    for (const Asset* asset : assetsOf(scene)) {
        if (!asset->isMissing())
            continue;
        std::vector<const Asset*>& distinct = byPath[asset->path];
        if (std::ranges::none_of(distinct, [&](const Asset* known) { return sharesFiles(*known, *asset); }))
            distinct.push_back(asset);
    }
    QSet<QString> used;
    for (const Asset* asset : usedAssetsOf(scene))
        used.insert(asset->path);
    AssetLoader loader;
    AssetReplacements loaded;
    QStringList warnings;
    float done = 0;
    const Progress oneFile = [&](float fraction) { progress((done + fraction) / float(byPath.size())); };
    for (const auto& [path, assets] : byPath) {
        QStringList ofFile;
        for (const Asset* asset : assets) {
            try {
                const AssetLoader::Result& result = loader.load(*asset, oneFile);
                loaded.add(*asset, {asset->kind, path, asset->relinks, result.contents});
                for (const QString& warning : result.warnings)
                    ofFile << QFileInfo(path).fileName() + ": " + warning;
            } catch (const Error& error) {
                ofFile << unreadableText(*asset, error.message());
            }
        }
        ofFile.removeDuplicates();
        if (used.contains(path))
            warnings << ofFile;
        ++done;
    }
    loaded.applyTo(scene);
    for (Object* object : unread)
        chooseOrigin(*object, scene.objects);
    return warnings;
}

} // namespace chiaro
