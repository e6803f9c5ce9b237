#pragma once

#include "model/io/import/light_camera_importer.h"

namespace chiaro {

struct SourceFile;

void importAssimpLightsAndCameras(const SourceFile& file, LightCameraImporter& importer);

} // namespace chiaro
