#pragma once

#include "model/io/import/light_camera_importer.h"

namespace chiaro {

/// Adds a glTF file's lights and cameras. Assimp merges and misplaces them, so they are read from readGltfOutline().
void importGltfLightsAndCameras(const QJsonObject& outline, LightCameraImporter& importer, GltfExtras& extras);

} // namespace chiaro
