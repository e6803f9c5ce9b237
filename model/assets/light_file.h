#pragma once

#include "model/base/progress.h"
#include "model/scene/scene.h"

namespace chiaro {

/// A loaded profile, gobo or environment to give to a light. It shares the scene's contents if the scene has read that
/// file already. `path` may be a built-in one. Runs on any thread. Throws an Error that names the file, or whatever
/// `progress` throws.
Asset loadLightFile(const Scene& scene, AssetKind kind, const QString& path, const Progress& progress = ignoreProgress);

} // namespace chiaro
