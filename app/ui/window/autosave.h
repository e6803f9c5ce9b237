#pragma once

#include "model/files/recovery_slot.h"

#include <QFutureWatcher>
#include <QThreadPool>
#include <QTimer>

namespace chiaro {

class Document;

/// Keeps a copy of the document in a RecoverySlot for as long as it has unsaved changes. It writes on another thread.
/// The copy outlives this object unless discard() is called.
class Autosave : public QObject {
    Q_OBJECT

public:
    struct Work {
        Scene scene;
        WorkOrigin origin;
    };

    /// `currentWork` gives what to store.
    Autosave(Document& document, std::function<Work()> currentWork, QObject* parent);

    /// For when the document has been saved, replaced or given up on purpose.
    void discard();

    /// Goes on with a slot whose work the document now holds.
    void adopt(std::unique_ptr<RecoverySlot> slot);

    /// From the first change that is not stored yet to the next write.
    void setDelay(int milliseconds) { m_delay.setInterval(milliseconds); }

signals:
    /// Why the work could not be stored; empty once there is nothing wrong.
    void troubleChanged(const QString& cause);

private:
    void schedule();
    void store();
    void report(const QString& cause);

    Document& m_document;
    std::function<Work()> m_currentWork;
    QTimer m_delay;
    std::unique_ptr<RecoverySlot> m_slot; ///< The writer's alone while that runs.
    QFutureWatcher<QString> m_writing;
    QThreadPool m_writer; ///< Its own, so that it never queues behind a render. Last, since it waits as it dies.
};

} // namespace chiaro
