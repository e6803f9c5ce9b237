#pragma once

#include "model/files/recovery_slot.h"

#include <QFutureWatcher>
#include <QMutex>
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

    /// Deletes the copy. Call it when the document has been saved, replaced or deliberately abandoned.
    void discard();

    /// Continues in a slot from which the document has just been recovered.
    void adopt(std::unique_ptr<RecoverySlot> slot);

    /// Brings the copy up to date before it returns, and returns the cause of any failure. Any thread may call it, even
    /// while the main thread is busy.
    QString storeNow();

    /// Sets the time from the first unstored change to the next write.
    void setDelay(int milliseconds) { m_delay.setInterval(milliseconds); }

signals:
    /// `cause` says why the work could not be stored. It is empty once storing works again.
    void errorChanged(const QString& cause);

private:
    void setUnsaved(std::shared_ptr<const Work> work);
    void takeSnapshot();
    void schedule();
    void store();
    void report(const QString& cause);

    Document& m_document;
    std::function<Work()> m_currentWork;
    QTimer m_delay;
    QMutex m_unsavedMutex;
    std::shared_ptr<const Work> m_unsaved; ///< The document after its last change, or null if nothing is unsaved.
    QMutex m_slotMutex;                    ///< It is held for the whole of a write.
    std::unique_ptr<RecoverySlot> m_slot;
    QFutureWatcher<QString> m_writing;
    /// A private pool never queues behind a render. It is the last member because its destructor waits for the write.
    QThreadPool m_writer;
};

} // namespace chiaro
