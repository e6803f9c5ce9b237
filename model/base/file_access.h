#pragma once

#include <QString>

namespace chiaro {

/// In lower case, without the dot.
QString suffixOf(const QString& path);

/// Throws Error, with the cause alone, unless `path` is a file or a Qt resource that can be read.
void checkReadable(const QString& path);

/// Throws Error with the cause alone.
QByteArray readFile(const QString& path);

/// Differs whenever the contents do. Empty for what is not a readable file.
QByteArray fileDigest(const QString& path);

/// Puts `bytes` in the file's place, whole or not at all. Throws Error, naming the file.
void replaceFile(const QString& path, QByteArrayView bytes);

} // namespace chiaro
