// Qt is not built with TSan, so TSan cannot see that a thread pool's mutex orders a task after the code that queued it,
// and reports all that the task captures as a race. Test programs that are built with TSan start their tasks through
// this function in place of Qt's, which states that one fact and leaves everything else to be checked.

#include <QThreadPool>

#if defined(__SANITIZE_THREAD__) && QT_VERSION < QT_VERSION_CHECK(6, 6, 0) // From then on it is a template.

#include <sanitizer/tsan_interface.h>

namespace {

class AnnotatedTask : public QRunnable {
public:
    explicit AnnotatedTask(std::function<void()> work) : m_work(std::move(work)) {}

    void run() override
    {
        __tsan_acquire(this);
        m_work();
    }

private:
    std::function<void()> m_work;
};

} // namespace

void QThreadPool::start(std::function<void()> functionToRun, int priority)
{
    auto* task = new AnnotatedTask(std::move(functionToRun));
    __tsan_release(task);
    start(task, priority);
}

#endif
