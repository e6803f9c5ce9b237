#include "model/assets/asset_loader.h"

#include "model/base/messages.h"
#include "model/io/import/model_placement.h"

#include <QFileInfo>

#include <algorithm>

namespace chiaro {
namespace {

QString unreadableText(const Asset& asset, const QString& cause)
{
    switch (asset.kind) {
    case AssetKind::Model:
        return IoText::tr("The model %1 cannot be read: %2").arg(asset.path, cause);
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
    }
    return {};
}

QStringList loadAssets(Scene& scene, const Progress& progress)
{
    std::vector<Object*> unread;
    for (Object& object : scene.objects)
        if (object.source.isMissing())
            unread.push_back(&object);
    std::map<QString, std::vector<Asset*>> byPath;
    for (Asset* asset : assetsOf(scene))
        byPath[asset->path].push_back(asset);
    AssetLoader loader;
    QStringList warnings;
    float done = 0;
    const Progress oneFile = [&](float fraction) { progress((done + fraction) / float(byPath.size())); };
    for (const auto& [path, assets] : byPath) {
        QStringList ofFile;
        for (Asset* asset : assets) {
            try {
                const AssetLoader::Result& result = loader.load(*asset, oneFile);
                asset->loaded = result.contents;
                for (const QString& warning : result.warnings)
                    ofFile << QFileInfo(path).fileName() + ": " + warning;
            } catch (const Error& error) {
                ofFile << unreadableText(*asset, error.message());
            }
        }
        ofFile.removeDuplicates();
        warnings << ofFile;
        ++done;
    }
    for (Object* object : unread)
        chooseOrigin(*object, scene.objects);
    return warnings;
}

} // namespace chiaro
