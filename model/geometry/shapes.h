#pragma once

#include "model/geometry/mesh.h"

namespace chiaro {

/// Centred on the origin: a 1 x 1 plane in XZ facing +Y, a cube of side 1, a sphere of diameter 1.
enum class Shape { Plane, Cube, Sphere };

const Model& shapeModel(Shape shape);

} // namespace chiaro
