#pragma once

#include <QString>

namespace chiaro {

/// The file name's extension, in lower case and without the dot.
QString suffixOf(const QString& path);

/// Throws Error unless `path` is a readable file or Qt resource. The message gives the cause but not the path, which
/// the caller adds.
void checkReadable(const QString& path);

/// Reads a whole file. Throws Error with the cause but not the path.
QByteArray readFile(const QString& path);

/// A hash of the file's contents. It is empty if `path` is not a readable file.
QByteArray fileDigest(const QString& path);

/// Keeps who may read the file, and replaces it atomically unless that would lose its group. Throws Error, naming it.
void replaceFile(const QString& path, QByteArrayView bytes);

} // namespace chiaro
