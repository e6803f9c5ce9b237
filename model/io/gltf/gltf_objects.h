#pragma once

#include "model/base/progress.h"
#include "model/scene/object.h"

namespace chiaro {

class GltfBuilder;

/// The names of the nodes that stand for the parts of one object. The key is Part::name, or empty for all of them.
using NodesOfParts = QHash<QString, QStringList>;

/// Adds a node for each object, with its visible parts below it. A mesh that is used many times is stored once.
/// Returns the nodes by the objects' ids. Throws Error, or whatever `progress` throws.
QHash<ItemId, NodesOfParts> addGltfObjects(GltfBuilder& builder, const std::vector<Object>& objects,
                                           const Progress& progress);

} // namespace chiaro
