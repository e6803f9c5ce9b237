#pragma once

#include "model/geometry/mesh.h"

/// Models in survey coordinates lie thousands of kilometres from their origin, where a float has steps of half a metre.
/// They are stored relative to a nearby point, which is called their offset.
namespace chiaro {

/// How far from the origin a newly opened model may reach, in metres. It is below the limit on a document's
/// coordinates, to leave room for lights and a camera.
constexpr double maxModelReach = 2e5;

/// The box around all parts, hidden or not, in the model's space.
Bounds boundsOfParts(const Model& model);

/// A quick test on one point. If it fails, surveyOffset() is zero for every box that holds the point.
bool mayNeedOffset(const glm::dvec3& point);

/// A round point near the middle of a box that lies far from the origin, or else zero. A float holds it exactly.
glm::dvec3 surveyOffset(const glm::dvec3& min, const glm::dvec3& max);

} // namespace chiaro
