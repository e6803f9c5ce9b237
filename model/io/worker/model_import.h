#pragma once

#include "model/io/worker/isolated_importer.h"

namespace chiaro {

/// `path` is absolute, or a Qt resource. Throws Error with the cause alone, or whatever `progress` throws.
ImportedModel importModel(const QString& path, ImportScope scope, const Progress& progress,
                          const Relinks& relinks = {});

} // namespace chiaro
