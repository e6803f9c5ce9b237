#pragma once

#include "model/io/worker/isolated_importer.h"

namespace chiaro {

/// Reads one model file with an IsolatedImporter. `path` is absolute, or a Qt resource. Throws an Error that does not
/// name the file, or whatever `progress` throws.
ImportedModel importModel(const QString& path, ImportScope scope, const Progress& progress,
                          const Relinks& relinks = {});

} // namespace chiaro
