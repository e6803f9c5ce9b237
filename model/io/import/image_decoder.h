#pragma once

#include <QImage>

namespace chiaro {

/// Decodes an image file to RGBA8888: TGA, PSD, DDS, or any format that Qt reads. `formatHint` is the file's extension,
/// if that is known. Runs on any thread. Throws Error with the cause.
QImage decodeImage(const QByteArray& bytes, const QByteArray& formatHint);

} // namespace chiaro
