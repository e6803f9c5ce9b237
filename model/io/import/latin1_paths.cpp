#include "model/io/import/latin1_paths.h"

#include "model/base/file_access.h"
#include "model/base/messages.h"

#include <QFileInfo>

#include <filesystem>
#include <fstream>

namespace chiaro {
namespace {

/// Returns an empty path unless the file exists under a name that Qt cannot open.
std::filesystem::path latin1File(const QString& path)
{
    if (QFileInfo::exists(path))
        return {};
    std::error_code ignored;
    std::filesystem::path found = path.startsWith('/') ? "/" : ".";
    for (const QString& step : path.split('/', Qt::SkipEmptyParts))
        found /= exists(found / step.toStdString(), ignored) ? step.toStdString() : step.toLatin1().toStdString();
    return is_regular_file(found, ignored) ? found : std::filesystem::path();
}

} // namespace

QString decodedName(const QByteArray& bytes)
{
    QStringList steps;
    for (const QByteArray& step : bytes.split('/'))
        steps << (step.isValidUtf8() ? QString::fromUtf8(step) : QString::fromLatin1(step));
    return steps.join('/');
}

std::filesystem::path nativePath(const QString& path)
{
    const std::filesystem::path file = latin1File(path);
    return file.empty() ? std::filesystem::path(path.toStdString()) : file;
}

bool isSourceFile(const QString& path)
{
    return QFileInfo(path).isFile() || !latin1File(path).empty();
}

QByteArray readSourceFile(const QString& path)
{
    const std::filesystem::path file = latin1File(path);
    if (file.empty())
        return readFile(path);
    std::ifstream stream(file, std::ios::binary | std::ios::ate);
    QByteArray bytes(std::max<qsizetype>(stream.tellg(), 0), Qt::Uninitialized);
    if (!stream.seekg(0).read(bytes.data(), bytes.size()))
        throw Error(IoText::tr("it cannot be read"));
    return bytes;
}

} // namespace chiaro
