#include "model/io/import/model_import.h"

#include "model/scene/error.h"

namespace chiaro {

ImportedModel importModel(const QString& path, ImportScope scope, const Progress& progress, const Relinks& relinks)
{
    return IsolatedImporter().import({path, scope, relinks}, progress);
}

const ImportedModel& ModelCache::modelFor(const Object& object, const Progress& progress)
{
    std::list<Entry>& entries = m_entries[object.source];
    auto entry = std::ranges::find(entries, object.relinks, &Entry::relinks);
    if (entry == entries.end()) {
        Entry fresh{object.relinks, {}, {}};
        try {
            fresh.imported = m_importer.import({object.source, ImportScope::Geometry, object.relinks}, progress);
        } catch (const Error& error) {
            fresh.failure = error.message();
        }
        entry = entries.insert(entries.end(), std::move(fresh));
    }
    if (!entry->imported.model)
        throw Error(entry->failure);
    return entry->imported;
}

} // namespace chiaro
