#pragma once

#include <QDir>

namespace chiaro {

/// The file's folder past any links, so that ".." means what it means to the system.
QDir realFolderOf(const QString& path);

/// Where a document's sources start from. A link to a document leads to the folder of the document itself.
QDir documentFolder(const QString& documentPath);

/// An object's source as a document gives it, made absolute.
QString resolvedSource(const QString& written, const QDir& folder);

/// The reverse. A Qt resource keeps its path, and so does every file when `folder` is the root.
QString writtenSource(const QString& source, const QDir& folder);

} // namespace chiaro
