#pragma once

#include "model/lights/resolved_light.h"

namespace chiaro {

/// The part of the GLSL export that sizes, profiles, gobos, environments and links need. It is empty if no light has
/// any.
QString emittersText(const Scene& scene, const ResolvedLights& lights);

} // namespace chiaro
