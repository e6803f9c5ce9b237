#pragma once

#include "model/scene/light.h"

/// Photometric units for lights with a position. A light's colour, its three terms and its group act as filters on top.
namespace chiaro {

/// The fraction of the light's intensity that is left `distance` metres away, range included.
float falloff(const Light& light, float distance);

/// Whether the light is divided by distance squared and nothing else, so that candela and lumens hold at any distance.
bool isInverseSquare(const Light& light);

/// The candela along the axis, or at a profile's peak, for an intensity of 1. If the falloff is not inverse square,
/// this is the value for a real lamp that is equally bright 1 m away.
float candelaPerIntensity(const Light& light);

/// The distance at which the light is half as bright as at its own position, range included. There is none if it never
/// falls that far, or if it has no constant term and therefore no peak.
std::optional<float> halfDistance(const Light& light);

/// Stretches the falloff curve, keeping its shape and its peak. The range grows if it would be in the way.
void setHalfDistance(Light& light, float distance);

} // namespace chiaro
