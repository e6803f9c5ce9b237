#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

namespace chiaro {

/// Notices when another program changes the contents of the open document's file.
class DocumentWatcher : public QObject {
    Q_OBJECT

public:
    DocumentWatcher();

    /// `digest` is the fileDigest() of what was read or saved. An untitled document has an empty `path`.
    void watch(const QString& path, const QByteArray& digest);
    const QByteArray& digest() const { return m_digest; }

signals:
    /// Emitted for each new version of the file. A file that has been deleted does not differ, having nothing to
    /// reload.
    void fileChanged(bool differs);

private:
    void schedule();
    void check();

    QString m_path;
    QByteArray m_digest;
    QByteArray m_digestOnDisk;
    QDateTime m_checkedTime; ///< The file's change time when it was last hashed.
    QFileSystemWatcher m_files;
    QTimer m_settleTimer;
};

} // namespace chiaro
