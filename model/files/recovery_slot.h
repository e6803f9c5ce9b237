#pragma once

#include "model/scene/scene.h"

#include <QDateTime>
#include <QLockFile>

#include <memory>
#include <vector>

namespace chiaro {

/// What unsaved work belongs to.
struct WorkOrigin {
    QString title;
    QString path;      ///< Of its document; empty if that is untitled.
    QByteArray digest; ///< fileDigest() of that document when it was last read or saved.
};

/// A folder that holds one document's unsaved work. Its lock keeps other editors away for as long as this object
/// lives; the work stays until discard() is called.
class RecoverySlot {
public:
    /// An empty one. Throws Error.
    static std::unique_ptr<RecoverySlot> create(const WorkOrigin& origin);

    /// Takes those that no running editor holds, the newest first.
    static std::vector<std::unique_ptr<RecoverySlot>> abandoned();

    /// Of all slots.
    static QString folder();

    const WorkOrigin& origin() const { return m_origin; }
    /// An ordinary document, whose models have absolute paths.
    QString workPath() const;
    QDateTime storedAt() const;

    /// Replaces the work whole or not at all. Throws Error.
    void store(const Scene& scene) const;
    void discard() const;

    /// Use create() or abandoned().
    explicit RecoverySlot(const QString& name);

private:
    QString originPath() const;

    QString m_folder;
    QLockFile m_lock;
    WorkOrigin m_origin;
};

} // namespace chiaro
