#pragma once

#include <QImage>

/// Decodes an image with OpenImageIO. `format` is the usual extension. Throws Error with the cause.
///
/// OpenImageIO is the only library in Debian that reads every kind of DDS compression, but it pulls in so many others
/// that it would slow each start of the program. So it is linked only to this module, which is loaded when first
/// needed.
extern "C" Q_DECL_EXPORT void chiaroDecodeImage(const QByteArray& bytes, const char* format, QImage& image);
