#include "model/io/file_access.h"

#include "model/io/messages.h"

#include <QFileInfo>
#include <QSaveFile>

namespace chiaro {

QString suffixOf(const QString& path)
{
    return QFileInfo(path).suffix().toLower();
}

void checkReadable(const QString& path)
{
    const QFileInfo info(path);
    if (!info.exists())
        throw Error(IoText::tr("no such file"));
    if (!info.isFile()) // Reading a pipe or a device might never end.
        throw Error(IoText::tr("not a file"));
    if (!info.isReadable())
        throw Error(IoText::tr("no permission to read it"));
}

QByteArray readFile(const QString& path)
{
    checkReadable(path);
    QFile file(path);
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError)
        throw Error(file.errorString());
    return bytes;
}

void replaceFile(const QString& path, const std::function<void(QIODevice&)>& write)
{
    withErrorPrefix(IoText::tr("%1: cannot be written: ").arg(path), [&] {
        QSaveFile file(path);
        if (!file.open(QIODevice::WriteOnly))
            throw Error(file.errorString());
        write(file);
        // commit() in Qt 6.4 overlooks a failure to write the last buffer.
        if (!file.flush() || !file.commit())
            throw Error(file.errorString());
    });
}

} // namespace chiaro
