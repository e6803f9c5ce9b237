#pragma once

#include <QString>

#include <filesystem>

/// Files unpacked from an old Windows archive have names in Latin-1, which Qt cannot open because it takes every name
/// for UTF-8. These functions find such a file by its decoded name.
namespace chiaro {

/// Decodes a name or a path, from a model file or the command line. Each of its steps is UTF-8, or else Latin-1.
QString decodedName(const QByteArray& bytes);

/// The name under which the operating system knows the file.
std::filesystem::path nativePath(const QString& path);

bool isSourceFile(const QString& path);

/// Reads a whole file. Throws Error with the cause but not the path.
QByteArray readSourceFile(const QString& path);

} // namespace chiaro
