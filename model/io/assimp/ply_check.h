#pragma once

#include <QByteArray>

namespace chiaro {

/// Throws Error for a PLY file that is cut off, on which Assimp would hang or make up the rest.
void checkPlyIsWhole(const QByteArray& bytes);

} // namespace chiaro
