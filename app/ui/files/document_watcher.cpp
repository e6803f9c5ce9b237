#include "app/ui/files/document_watcher.h"

#include "model/base/file_access.h"
#include "model/base/limits.h"
#include "model/io/document/source_path.h"

#include <QFileInfo>
#include <QGuiApplication>

#include <utility>

namespace chiaro {

DocumentWatcher::DocumentWatcher()
{
    m_settleTimer.setSingleShot(true);
    m_settleTimer.setInterval(250);
    connect(&m_settleTimer, &QTimer::timeout, this, &DocumentWatcher::check);
    connect(&m_files, &QFileSystemWatcher::directoryChanged, this, &DocumentWatcher::schedule);
    connect(&m_files, &QFileSystemWatcher::fileChanged, this, [this] {
        m_checkedTime = {}; // A quick second write can leave the time unchanged.
        schedule();
    });
    // A network drive does not report what other machines write, so look again when the user comes back.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, &DocumentWatcher::schedule);
}

void DocumentWatcher::watch(const QString& path, const QByteArray& digest)
{
    if (const QStringList old = m_files.files() + m_files.directories(); !old.isEmpty())
        m_files.removePaths(old);
    m_path = path;
    m_digest = m_digestOnDisk = digest;
    m_checkedTime = {};
    emit fileChanged(false);
    schedule(); // The file may have changed while it was being read.
}

void DocumentWatcher::schedule()
{
    if (!m_settleTimer.isActive())
        m_settleTimer.start();
}

void DocumentWatcher::check()
{
    if (m_path.isEmpty())
        return;
    // QFileSystemWatcher drops a file that is replaced by renaming, so its folder is watched too.
    const QFileInfo file(m_path);
    for (const QString& path : {m_path, realFolderOf(m_path).path(), documentFolder(m_path).path()})
        if (QFileInfo::exists(path) && !m_files.files().contains(path) && !m_files.directories().contains(path))
            m_files.addPath(path);

    const QDateTime time = file.metadataChangeTime();
    if (std::exchange(m_checkedTime, time) == time && time.isValid())
        return;
    const QByteArray now = file.size() <= maxDocumentBytes ? fileDigest(m_path) : QByteArray();
    if (std::exchange(m_digestOnDisk, now) != now)
        emit fileChanged(!now.isEmpty() && now != m_digest);
}

} // namespace chiaro
