#pragma once

#include "model/trace/probe.h"

namespace chiaro {

/// The name of a part for the user, such as "House › Roof".
QString partTitle(const Scene& scene, PartRow row);

/// Why the light gives nothing, such as "outside the cone" or "blocked by House › Roof". It is empty if it does.
QString unlitReasonText(const Scene& scene, const LightContribution& contribution);

/// How much of the pixel's luminance `part` is, from 0 to 1.
float fractionOf(const Probe& probe, const glm::vec3& part);

/// Formats a fraction, such as "42%". Only exactly zero gives "0%".
QString percentText(float fraction);

/// Formats a colour as three numbers with three significant digits each.
QString channelsText(const glm::vec3& color);

} // namespace chiaro
