#include "model/io/document/source_path.h"

namespace chiaro {

QDir realFolderOf(const QString& path)
{
    const QFileInfo info(path);
    const QString real = QFileInfo(info.path()).canonicalFilePath();
    return real.isEmpty() ? info.absolutePath() : real;
}

QDir documentFolder(const QString& documentPath)
{
    const QFileInfo info(documentPath);
    return realFolderOf(info.exists() ? info.canonicalFilePath() : documentPath);
}

QString resolvedSource(const QString& written, const QDir& folder)
{
    const QString literal = folder.absoluteFilePath(written);
    const QString fromWindows = folder.absoluteFilePath(QString(written).replace('\\', '/'));
    return QDir::cleanPath(QFileInfo::exists(literal) ? literal : fromWindows);
}

QString writtenSource(const QString& source, const QDir& folder)
{
    if (source.startsWith(':') || folder.isRoot())
        return source;
    // Both paths lead to the file. The one with fewer "../" steps is likelier to survive when the project is moved.
    const QString asGiven = folder.relativeFilePath(source);
    const QString pastLinks = folder.relativeFilePath(realFolderOf(source).filePath(QFileInfo(source).fileName()));
    const QString& relative = pastLinks.count("../") < asGiven.count("../") ? pastLinks : asGiven;
    return relative.startsWith(':') ? "./" + relative : relative;
}

} // namespace chiaro
