#pragma once

#include <QByteArray>
#include <glm/vec3.hpp>

/// Each function throws Error for a truncated file, on which Assimp would hang, invent data or keep a part silently. It
/// then rewrites the file as Assimp needs it, and returns the offset that it took from the points: see far_points.h.
namespace chiaro {

glm::dvec3 preparePly(QByteArray& bytes);
glm::dvec3 prepareStl(QByteArray& bytes);

} // namespace chiaro
