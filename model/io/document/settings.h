#pragma once

#include "model/scene/scene.h"

#include <QStringList>

#include <functional>

namespace chiaro {

/// Makes the asset for a path as it stands in a setting. May throw Error.
using FileOpener = std::function<Asset(const Scene& scene, AssetKind kind, const QString& path)>;

/// The FileOpener that takes paths from the working folder, and reads nothing.
Asset unreadFile(const Scene& scene, AssetKind kind, const QString& path);

/// Applies each KEY=VALUE in turn, as in `look.ambient=flat`, `lights.Key.position=1,2,3`, `lights[0].range=none` or
/// `objects.Floor.material.diffuse=0.5`. Values need to agree with each other only once all are applied. Throws an
/// Error that names the key and the value.
Scene withSettings(Scene scene, const QStringList& settings, const FileOpener& open = unreadFile);

} // namespace chiaro
