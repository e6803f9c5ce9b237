#include "model/base/file_access.h"

#include "model/base/messages.h"

#include <QCryptographicHash>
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

QByteArray fileDigest(const QString& path)
{
    QFile file(path);
    // MD5 is the quickest, and this only guards against accidents.
    QCryptographicHash hash(QCryptographicHash::Md5);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result()
                                                                                             : QByteArray();
}

void replaceFile(const QString& path, QByteArrayView bytes)
{
    // QSaveFile would replace a pipe or a device with a file.
    if (const QFileInfo old(path); old.exists() && !old.isFile())
        throw Error(IoText::tr("%1: cannot be written: not a file").arg(path));
    // When the disk fills up, a write comes back short and QSaveFile would commit the truncated file. Only the next
    // write fails and gives the cause, so writing goes on until it does.
    QSaveFile file(path);
    bool isSound = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    while (isSound && !bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        isSound = written > 0;
        bytes = bytes.sliced(std::max<qint64>(written, 0));
    }
    if (!isSound || !file.commit())
        throw Error(IoText::tr("%1: cannot be written: %2").arg(path, file.errorString()));
}

} // namespace chiaro
