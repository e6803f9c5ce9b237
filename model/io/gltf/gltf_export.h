#pragma once

#include "model/base/progress.h"
#include "model/scene/scene.h"

#include <QDir>

namespace chiaro {

enum class GltfContent { Everything, LightsOnly };
enum class GltfForm { Binary, Text };

/// The form that a .glb or .gltf path asks for.
GltfForm gltfFormOf(const QString& path);

/// Returns a self-contained glTF file. `fitted` comes from fitGltfLights(), and the scene's own values are stored in
/// the extras. There, the paths of the lights' files are relative to `folder`, in which the file will lie. They are
/// absolute if that is the root. Throws Error, or whatever `progress` throws.
QByteArray writeGltf(const Scene& scene, const std::vector<Light>& fitted, GltfContent content, GltfForm form,
                     const Progress& progress = ignoreProgress, const QDir& folder = QDir::root());

} // namespace chiaro
