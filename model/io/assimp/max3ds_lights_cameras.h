#pragma once

namespace chiaro {

class LightCameraImporter;
struct SourceFile;

/// Takes them from the file itself, since Assimp applies the place of an animated one twice and loses its target.
void import3dsLightsAndCameras(const SourceFile& file, LightCameraImporter& importer);

} // namespace chiaro
