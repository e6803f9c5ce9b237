#pragma once

#include "model/trace/probe.h"

namespace chiaro {

/// Such as "House › Roof".
QString partTitle(const Scene& scene, PartRow row);

/// Such as "outside the cone" or "blocked by House › Roof". Empty if nothing hinders the light.
QString unlitReasonText(const Scene& scene, const LightContribution& share);

/// How much of the pixel's luminance `part` is, from 0 to 1.
float fractionOf(const Probe& probe, const glm::vec3& part);

/// Such as "42%". Only nothing is "0%".
QString percentText(float fraction);

/// Three numbers of three digits each.
QString channelsText(const glm::vec3& color);

} // namespace chiaro
