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

    /// Deletes the copy. Call it when the document has been saved, replaced or deliberately abandoned.
    void discard();

    /// Continues in a slot from which the document has just been recovered.
    void adopt(std::unique_ptr<RecoverySlot> slot);

    /// Sets the time from the first unstored change to the next write.
    void setDelay(int milliseconds) { m_delay.setInterval(milliseconds); }

signals:
    /// `cause` says why the work could not be stored. It is empty once storing works again.
    void errorChanged(const QString& cause);

private:
    void schedule();
    void store();
    void report(const QString& cause);

    Document& m_document;
    std::function<Work()> m_currentWork;
    QTimer m_delay;
    std::unique_ptr<RecoverySlot> m_slot; ///< While a write runs, only its thread may touch this.
    QFutureWatcher<QString> m_writing;
    /// A private pool never queues behind a render. It is the last member because its destructor waits for the write.
    QThreadPool m_writer;
};

} // namespace chiaro
