#include "model/base/file_access.h"

#include "model/base/messages.h"
#include "model/base/platform.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QSaveFile>

namespace chiaro {

namespace {

/// When the disk fills up, a write comes back short and QSaveFile would commit the truncated file. Only the next write
/// fails and gives the cause, so writing goes on until it does.
bool writeAll(QFileDevice& file, QByteArrayView bytes)
{
    while (!bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        if (written <= 0)
            return false;
        bytes = bytes.sliced(written);
    }
    return true;
}

[[noreturn]] void refuseWriting(const QString& path, const QString& cause)
{
    throw Error(IoText::tr("%1: cannot be written: %2").arg(path, cause));
}

void overwriteInPlace(const QString& path, QByteArrayView bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadWrite | QIODevice::Unbuffered))
        refuseWriting(path, file.errorString());
    if (!platform::reserveSpace(file.handle(), bytes.size()))
        refuseWriting(path, qt_error_string());
    if (!writeAll(file, bytes) || !file.resize(bytes.size()))
        refuseWriting(path, file.errorString());
}

} // namespace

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
        refuseWriting(path, IoText::tr("not a file"));
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        refuseWriting(path, file.errorString());
    // Someone who is not in the file's group cannot make a new file in it, and the group would lose its access.
    if (!platform::copyAccessRights(path, file.handle()))
        overwriteInPlace(path, bytes);
    else if (!writeAll(file, bytes) || !file.commit())
        refuseWriting(path, file.errorString());
}

} // namespace chiaro
