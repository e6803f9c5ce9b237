#pragma once

#include "model/base/error.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

/// Passes if `text` contains `part`, and shows the text if it does not.
#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(text))

namespace chiaro {

inline QString casePath(const QString& name)
{
    return CHIARO_SOURCE_DIR "/tests/cases/" + name;
}

inline QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// The message of the Error that `work` throws; empty if it throws none.
template <typename Work>
QString errorFrom(const Work& work)
{
    try {
        work();
    } catch (const Error& error) {
        return error.message();
    }
    return {};
}

/// A temporary folder for a test's files.
class ScratchFolder {
public:
    QString path(const QString& name = {}) const { return QDir(QDir(m_folder.path()).canonicalPath()).filePath(name); }

    /// Makes any folders on the way, and returns the file's path.
    QString write(const QString& name, const QByteArray& contents) const
    {
        QDir().mkpath(QFileInfo(path(name)).path());
        QFile file(path(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size())
            qFatal("Cannot write %s", qPrintable(file.fileName()));
        return file.fileName();
    }

    /// `members` are what follows the format and version.
    QString writeDocument(const QByteArray& members, const QString& name = "scene.chiaro") const
    {
        return write(name, R"({"format": "chiaro", "version": 1, )" + members + '}');
    }

    QStringList files() const { return QDir(path()).entryList(QDir::Files | QDir::Hidden); }

private:
    QTemporaryDir m_folder;
};

} // namespace chiaro
