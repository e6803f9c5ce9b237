#include "app/ui/files/autosave.h"

#include "model/base/error.h"
#include "model/document/document.h"

#include <QtConcurrentRun>

namespace chiaro {

Autosave::Autosave(Document& document, std::function<Work()> currentWork, QObject* parent)
    : QObject(parent), m_document(document), m_currentWork(std::move(currentWork))
{
    m_delay.setSingleShot(true);
    setDelay(4000); // Work must be safe within ten seconds, so this leaves six for writing.
    connect(&m_delay, &QTimer::timeout, this, &Autosave::store);
    connect(&document, &Document::changed, this, &Autosave::schedule);
    connect(&document, &Document::changed, this, &Autosave::takeSnapshot);
    // Undo and redo change the scene before the stack knows whether that is the saved one.
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, &Autosave::takeSnapshot);
    connect(&m_writing, &QFutureWatcherBase::resultReadyAt, this, [this] { report(m_writing.result()); });
}

void Autosave::discard()
{
    m_delay.stop();
    m_writer.waitForDone();
    m_writing.setFuture({});
    setUnsaved(nullptr);
    storeNow();
    report({});
}

void Autosave::adopt(std::unique_ptr<RecoverySlot> slot)
{
    discard();
    takeSnapshot();
    const QMutexLocker lock(&m_slotMutex);
    m_slot = std::move(slot);
}

QString Autosave::storeNow()
{
    const QMutexLocker lock(&m_slotMutex);
    QMutexLocker unsavedLock(&m_unsavedMutex);
    const std::shared_ptr<const Work> work = m_unsaved;
    unsavedLock.unlock();
    try {
        if (work) {
            if (!m_slot)
                m_slot = RecoverySlot::create(work->origin);
            m_slot->store(work->scene);
        } else if (const auto slot = std::move(m_slot)) {
            slot->discard();
        }
        return {};
    } catch (const Error& error) {
        return error.message();
    } catch (const std::bad_alloc&) {
        return tr("there is not enough memory");
    }
}

void Autosave::setUnsaved(std::shared_ptr<const Work> work)
{
    const QMutexLocker lock(&m_unsavedMutex);
    m_unsaved.swap(work);
}

void Autosave::takeSnapshot()
{
    try {
        const bool isUnsaved = m_document.isModified() || m_document.hasGesture();
        setUnsaved(isUnsaved ? std::make_shared<const Work>(m_currentWork()) : nullptr);
    } catch (const std::bad_alloc&) {
        report(tr("there is not enough memory"));
    }
}

/// A running timer is left alone, or editing without a pause would put the write off for ever.
void Autosave::schedule()
{
    if (!m_delay.isActive())
        m_delay.start();
}

void Autosave::store()
{
    if (m_writing.isRunning()) {
        schedule();
    } else if (!m_document.isModified() && !m_document.hasGesture()) {
        discard();
    } else {
        takeSnapshot(); // The view may have moved since the last change.
        m_writing.setFuture(QtConcurrent::run(&m_writer, [this] { return storeNow(); }));
    }
}

void Autosave::report(const QString& cause)
{
    if (!cause.isEmpty())
        schedule();
    emit errorChanged(cause);
}

} // namespace chiaro
