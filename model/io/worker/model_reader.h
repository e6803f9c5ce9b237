#pragma once

#include "model/io/import/imported_model.h"

namespace chiaro {

/// Reads a model file in this process, which a damaged file may crash. Only the import worker should call it; other
/// code calls importModel(). Throws an Error that does not name the file, or whatever `progress` throws.
ImportedModel readModelFile(const ImportRequest& request, const Progress& progress);

} // namespace chiaro
