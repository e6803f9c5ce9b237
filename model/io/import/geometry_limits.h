#pragma once

#include "model/geometry/mesh.h"

/// What the reader of every format refuses or leaves out of a model's geometry.
namespace chiaro {

/// Throws Error if a model would have too many triangles. Each instance counts.
void checkTriangleCount(std::int64_t count);

/// Throws Error if one of the model's parts lies too far from the origin.
void checkReach(const Model& model, const Part& part);

QString pointsAndLinesWarning();
QString infiniteTrianglesWarning();

} // namespace chiaro
