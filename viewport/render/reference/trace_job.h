#pragma once

#include "model/trace/trace_inputs.h"

#include <QImage>
#include <QThreadPool>

#include <memory>
#include <mutex>

namespace chiaro {
class RayScene;
}

namespace chiaro::render {

/// The threads that run a renderer's trace jobs, and the acceleration structure that one job leaves for the next. The
/// destructor waits for the threads, so destroy the jobs first.
class TraceThreadPool {
public:
    TraceThreadPool();

private:
    friend class TraceJob;

    void keepBvhsOf(const std::vector<Object>& objects);

    std::mutex m_mutex;
    std::shared_ptr<const RayScene> m_rays;
    QThreadPool m_threads; ///< It is declared last, so that the threads end before the members that they use.
};

/// Everything that a finished reference picture depends on.
struct TraceRequest {
    TraceInputs inputs;
    Camera camera;
    QSize size;
    int samples = 0;

    bool operator==(const TraceRequest&) const = default;
};

/// Path traces a picture in the background until it has the requested samples.
class TraceJob {
public:
    struct Result {
        QImage picture; ///< RGBX32FPx4.
        int samples = 0;
    };

    TraceJob(TraceThreadPool& threadPool, TraceRequest request);
    /// Tells the work to stop, and does not wait for it.
    ~TraceJob();
    Q_DISABLE_COPY_MOVE(TraceJob)

    /// Returns a picture with more samples than the last one taken, if there is one. Rethrows any error from the
    /// thread.
    std::optional<Result> takeNewer();

private:
    struct Shared;
    static void trace(Shared& shared, TraceThreadPool& threadPool, const TraceRequest& request);

    std::shared_ptr<Shared> m_shared;
};

} // namespace chiaro::render
