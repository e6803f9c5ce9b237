#pragma once

#include <QDir>

namespace chiaro {

/// The file's folder with symbolic links resolved, so that ".." means the same as it does to the operating system.
QDir realFolderOf(const QString& path);

/// The folder that a document's paths are relative to. For a symbolic link, this is the folder of the link's target.
QDir documentFolder(const QString& documentPath);

/// Turns an asset's path, as written in a document, into an absolute path.
QString resolvedSource(const QString& written, const QDir& folder);

/// Turns an absolute path into the one to write in a document. It stays absolute for a Qt resource, or if `folder` is
/// the root.
QString writtenSource(const QString& source, const QDir& folder);

} // namespace chiaro
