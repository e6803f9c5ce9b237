#pragma once

#include <QString>
#include <span>

/// Pieces of GLSL source, for the export.
namespace chiaro {

QString glslNumber(float number);
/// Writes a float, a vector or a mat3, such as `vec3(1.0, 0.0, 0.5)`, depending on the count of numbers.
QString glslValue(std::span<const float> numbers);
/// Makes a name safe for a comment.
QString commentText(const QString& name);

} // namespace chiaro
