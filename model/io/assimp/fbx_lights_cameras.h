#pragma once

namespace chiaro {

class LightCameraImporter;
struct SourceFile;

/// Takes them from the file's outline, since Assimp ignores their targets and most of their properties.
void importFbxLightsAndCameras(const SourceFile& file, LightCameraImporter& importer);

} // namespace chiaro
