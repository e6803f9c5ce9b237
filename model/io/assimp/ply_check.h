#pragma once

#include <QByteArray>

namespace chiaro {

/// Throws Error for a truncated PLY file, on which Assimp would hang or invent the missing data.
void checkPlyIsWhole(const QByteArray& bytes);

} // namespace chiaro
