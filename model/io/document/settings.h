#pragma once

#include "model/scene/scene.h"

#include <QStringList>

namespace chiaro {

/// Applies each KEY=VALUE in turn, as in `look.ambient=flat`, `lights.Key.position=1,2,3`, `lights[0].range=none` or
/// `objects.Floor.material.diffuse=0.5`. Values need to agree with each other only once all are applied. Throws an
/// Error that names the key and the value.
Scene withSettings(Scene scene, const QStringList& settings);

} // namespace chiaro
