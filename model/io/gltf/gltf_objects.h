#pragma once

#include "model/base/progress.h"
#include "model/scene/object.h"

namespace chiaro {

class GltfBuilder;

/// Adds a node for each object, with its visible parts below it. A mesh that is used many times is stored once.
/// Throws Error, or whatever `progress` throws.
void addGltfObjects(GltfBuilder& builder, const std::vector<Object>& objects, const Progress& progress);

} // namespace chiaro
