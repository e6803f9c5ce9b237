#pragma once

#include "model/io/import/light_camera_importer.h"

namespace chiaro {

struct SourceFile;

/// Adds the lights and cameras of a file in any format but glTF.
void importAssimpLightsAndCameras(const SourceFile& file, LightCameraImporter& importer);

} // namespace chiaro
