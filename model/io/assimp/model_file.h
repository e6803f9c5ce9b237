#pragma once

#include "model/io/import/imported_model.h"

namespace chiaro {

/// Reads a model file with Assimp. Throws an Error that does not name the file, or whatever `progress` throws.
ImportedModel readAssimpModel(const ImportRequest& request, const Progress& progress);

} // namespace chiaro
