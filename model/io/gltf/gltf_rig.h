#pragma once

#include "model/io/import/rig.h"

namespace chiaro {

/// Adds a glTF file's lights and cameras. Assimp merges and misplaces them, so they are read from readGltfOutline().
void addGltfRig(const QJsonObject& outline, Rig& rig, GltfExtras& extras);

} // namespace chiaro
