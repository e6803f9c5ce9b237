#pragma once

#include "model/base/progress.h"
#include "model/scene/asset.h"
#include "model/scene/property.h"

/// The files that lights refer to: profiles, gobos and environments.
namespace chiaro {

/// Gives the type that `kind` names, for any kind but a model. `path` can be one of builtInLightFiles(). Runs on any
/// thread. Throws Error with the cause but not the path, or whatever `progress` throws.
std::shared_ptr<const AssetContents> readLightFile(AssetKind kind, const QString& path,
                                                   const Progress& progress = ignoreProgress);

/// In lower case and without the dot. No suffix belongs to two kinds.
QStringList lightFileSuffixes(AssetKind kind);

/// What Chiaro computes itself. The key is the path, which starts with ":/" although no resource stands behind it.
std::vector<Choice> builtInLightFiles(AssetKind kind);

} // namespace chiaro
