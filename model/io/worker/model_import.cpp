#include "model/io/worker/model_import.h"

namespace chiaro {

ImportedModel importModel(const QString& path, ImportScope scope, const Progress& progress, const Relinks& relinks)
{
    return IsolatedImporter().import({path, scope, relinks}, progress);
}

} // namespace chiaro
