#pragma once

#include "model/scene/scene.h"

#include <QDateTime>
#include <QLockFile>

#include <memory>
#include <vector>

namespace chiaro {

/// Identifies the document that some unsaved work belongs to.
struct WorkOrigin {
    QString title;
    QString path;      ///< The document's path, or empty if it is untitled.
    QByteArray digest; ///< The document's fileDigest() when it was last read or saved.
};

/// A folder that holds one document's unsaved work. Its lock keeps other editors away for as long as this object
/// lives; the work stays until discard() is called.
class RecoverySlot {
public:
    /// Creates and locks an empty slot. Throws Error.
    static std::unique_ptr<RecoverySlot> create(const WorkOrigin& origin);

    /// Locks and returns the slots that no running editor holds, newest first.
    static std::vector<std::unique_ptr<RecoverySlot>> abandoned();

    /// The folder that holds all slots.
    static QString folder();

    const WorkOrigin& origin() const { return m_origin; }
    /// The work is stored as an ordinary document whose assets have absolute paths.
    QString workPath() const;
    QDateTime storedAt() const;

    /// Replaces the stored work atomically. Throws Error.
    void store(const Scene& scene) const;
    void discard() const;

    /// This is public only for std::make_unique. Use create() or abandoned().
    explicit RecoverySlot(const QString& name);

private:
    QString originPath() const;

    QString m_folder;
    QLockFile m_lock;
    WorkOrigin m_origin;
};

} // namespace chiaro
