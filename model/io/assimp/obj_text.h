#pragma once

#include <QByteArray>

namespace chiaro {

/// Rewrites the lines of an OBJ file that Assimp would skip or misread without a word, such as indented ones and those
/// with a number like ".5". Throws Error if the file is cut off, or if a vertex is not made of numbers.
QByteArray plainObj(const QByteArray& text);

} // namespace chiaro
