#pragma once

#include "model/scene/light.h"

/// A point or spot light in a lighting artist's units. Colour, the three terms and groups are filters on top of these.
namespace chiaro {

/// The fraction of the light's intensity that is left `distance` metres away, range included.
float falloff(const Light& light, float distance);

/// Whether the light is divided by distance squared and nothing else, so that candela and lumens hold at any distance.
bool isInverseSquare(const Light& light);

/// Candela along the axis for an intensity of 1. With another falloff, that of the real lamp that is as bright 1 m
/// away.
float candelaPerIntensity(const Light& light);

/// In steradians, weighted by the cone's fade. Candela times this is lumens.
float solidAngle(const Light& light);

/// Where the light is half as bright as at its own position, range included. None if it never gets there, or if it has
/// no constant term and so no greatest brightness.
std::optional<float> halfDistance(const Light& light);

/// Stretches the curve, keeping its shape and its greatest brightness. A range that is in the way is pushed along.
void setHalfDistance(Light& light, float distance);

} // namespace chiaro
