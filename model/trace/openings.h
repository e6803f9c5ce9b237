#pragma once

#include "model/trace/soft_visibility.h"

namespace chiaro {

/// Samples an environment for points that see little of it, as through a window. A first round of rays finds the
/// directions that are open, and those then get most of the samples. There is one list for each of the sample sets.
///
/// `scouts` are up to a packet of points that lie close together. If they are `alike`, which they are on one flat
/// surface, the directions in which none of them got out are marked as blocked.
SampleList samplesThroughOpenings(const RayScene& rays, std::span<ShadowPoint* const> scouts, bool alike,
                                  const LightShape& environment, int sampleSet);

} // namespace chiaro
