#pragma once

#include "model/io/worker/isolated_importer.h"

#include <list>
#include <map>

namespace chiaro {

/// Reads assets and caches the results, so that assets with the same files are read once. An instance must be used from
/// one thread only, which need not be the main thread.
class AssetLoader {
public:
    struct Result {
        std::shared_ptr<const AssetContents> contents;
        QStringList warnings;
    };

    /// Throws an Error that does not name the file, or whatever `progress` throws.
    const Result& load(const Asset& asset, const Progress& progress);

private:
    struct Entry {
        Asset asset;
        Result result;
        QString failure; ///< This says why `result` has no contents.
    };

    Result read(const Asset& asset, const Progress& progress);

    IsolatedImporter m_importer;
    std::map<QString, std::list<Entry>> m_entries; ///< The key is the asset's path.
};

/// Loads every unread asset of the scene, and returns the warnings. One that cannot be read stays unloaded, with a
/// warning if it is in use. Objects take their origin from the models. Throws whatever `progress` throws.
QStringList loadAssets(Scene& scene, const Progress& progress);

} // namespace chiaro
