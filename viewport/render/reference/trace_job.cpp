#include "viewport/render/reference/trace_job.h"

#include "model/rays/ray_scene.h"
#include "model/trace/path_tracer.h"

#include <QElapsedTimer>

#include <algorithm>
#include <atomic>

namespace chiaro::render {

struct TraceJob::Shared {
    std::atomic<bool> cancelled = false;
    std::mutex mutex;
    std::optional<Result> newer;
    std::exception_ptr failure;
};

TraceThreadPool::TraceThreadPool()
{
    // There is one thread for each side, and as many again for jobs that are still stopping. They mostly wait for the
    // tracer's own threads.
    m_threads.setMaxThreadCount(4);
    m_threads.setThreadPriority(QThread::LowPriority);
}

void TraceThreadPool::keepBvhsOf(const std::vector<Object>& objects)
{
    const std::scoped_lock lock(m_mutex);
    if (!m_rays || m_rays->objects() != objects)
        m_rays = std::make_shared<const RayScene>(objects);
}

TraceJob::TraceJob(TraceThreadPool& threadPool, TraceRequest request) : m_shared(std::make_shared<Shared>())
{
    threadPool.m_threads.start([&threadPool, shared = m_shared, request = std::move(request)] {
        try {
            trace(*shared, threadPool, request);
        } catch (...) {
            const std::scoped_lock lock(shared->mutex);
            shared->failure = std::current_exception();
        }
    });
}

TraceJob::~TraceJob()
{
    m_shared->cancelled = true;
}

std::optional<TraceJob::Result> TraceJob::takeNewer()
{
    const std::scoped_lock lock(m_shared->mutex);
    if (m_shared->failure)
        std::rethrow_exception(m_shared->failure);
    return std::exchange(m_shared->newer, std::nullopt);
}

void TraceJob::trace(Shared& shared, TraceThreadPool& threadPool, const TraceRequest& request)
{
    const Progress stopIfCancelled = [&](float) {
        if (shared.cancelled)
            throw Cancelled();
    };
    stopIfCancelled(0);
    threadPool.keepBvhsOf(request.inputs.objects);
    PathTracer tracer(request.inputs, request.camera, request.size);
    QElapsedTimer timer;
    timer.start();
    for (int samples = 0; samples < request.samples;) {
        // The samples double from picture to picture, until that would take more than a second.
        const auto inOneSecond = int(1000 * qint64(samples) / std::max<qint64>(timer.elapsed(), 1));
        samples = std::min(samples + std::max(std::min(samples, inOneSecond), 1), request.samples);
        tracer.advanceTo(samples, stopIfCancelled);
        Result result{tracer.picture(), samples};
        const std::scoped_lock lock(shared.mutex);
        shared.newer = std::move(result);
    }
}

} // namespace chiaro::render
