#pragma once

#include "model/io/import/imported_model.h"

#include <optional>

namespace chiaro {

/// Reads a .gltf or .glb file. Returns nothing for glTF 1.0, which is another format. Throws an Error that does not
/// name the file, or whatever `progress` throws.
std::optional<ImportedModel> readGltf(const ImportRequest& request, const Progress& progress);

} // namespace chiaro
