#pragma once

#include "model/io/import/isolated_importer.h"

#include <list>
#include <map>

namespace chiaro {

/// `path` is absolute, or a Qt resource. Throws Error with the cause alone, or whatever `progress` throws.
ImportedModel importModel(const QString& path, ImportScope scope, const Progress& progress,
                          const Relinks& relinks = {});

/// Reads the geometry of objects, once for all that share a source and relinks.
class ModelCache {
public:
    /// Throws as importModel() does.
    const ImportedModel& modelFor(const Object& object, const Progress& progress);

private:
    struct Entry {
        Relinks relinks;
        ImportedModel imported;
        QString failure;
    };
    IsolatedImporter m_importer;
    std::map<QString, std::list<Entry>> m_entries;
};

} // namespace chiaro
