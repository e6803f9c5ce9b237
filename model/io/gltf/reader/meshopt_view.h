#pragma once

#include <QByteArray>
#include <QJsonValue>

namespace chiaro {

/// Decompresses a buffer view. `extension` is its EXT_meshopt_compression or KHR_meshopt_compression. Throws Error.
QByteArray decodeMeshoptView(QByteArrayView packed, const QJsonValue& extension);

} // namespace chiaro
