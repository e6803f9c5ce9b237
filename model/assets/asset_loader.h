#pragma once

#include "model/io/worker/isolated_importer.h"

#include <list>
#include <map>

namespace chiaro {

/// Reads assets, once for all that share their files. Use it from one thread, which may be any.
class AssetLoader {
public:
    struct Result {
        std::shared_ptr<const AssetContents> contents;
        QStringList warnings;
    };

    /// Throws Error with the cause alone, or whatever `progress` throws.
    const Result& load(const Asset& asset, const Progress& progress);

private:
    struct Entry {
        Asset asset;
        Result result;
        QString failure; ///< Why `result` has no contents.
    };

    Result read(const Asset& asset, const Progress& progress);

    IsolatedImporter m_importer;
    std::map<QString, std::list<Entry>> m_entries; ///< By path.
};

/// Loads every asset of the scene, and returns the warnings. One that cannot be read stays unloaded, with a warning.
/// Throws whatever `progress` throws.
QStringList loadAssets(Scene& scene, const Progress& progress);

} // namespace chiaro
