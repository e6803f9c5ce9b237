#include "viewport/render/tracing.h"

#include "model/scene/ray_scene.h"
#include "model/trace/path_tracer.h"

#include <QElapsedTimer>

#include <algorithm>
#include <atomic>

namespace chiaro::render {

struct Tracing::Shared {
    std::atomic<bool> cancelled = false;
    std::mutex mutex;
    std::optional<Result> newer;
    std::exception_ptr failure;
};

TracingCrew::TracingCrew()
{
    // One for each side, and as many for tracings that are still stopping. They mostly wait.
    m_threads.setMaxThreadCount(4);
    m_threads.setThreadPriority(QThread::LowPriority);
}

std::shared_ptr<const RayScene> TracingCrew::raysOf(const std::vector<Object>& objects)
{
    const std::scoped_lock lock(m_mutex);
    if (!m_rays || m_rays->objects() != objects)
        m_rays = std::make_shared<const RayScene>(objects, m_rays.get());
    return m_rays;
}

Tracing::Tracing(TracingCrew& crew, Scene scene, const Camera& camera, QSize size)
    : m_shared(std::make_shared<Shared>())
{
    crew.m_threads.start([&crew, shared = m_shared, scene = std::move(scene), camera, size] {
        try {
            trace(*shared, crew, scene, camera, size);
        } catch (...) {
            const std::scoped_lock lock(shared->mutex);
            shared->failure = std::current_exception();
        }
    });
}

Tracing::~Tracing()
{
    m_shared->cancelled = true;
}

std::optional<Tracing::Result> Tracing::takeNewer()
{
    const std::scoped_lock lock(m_shared->mutex);
    if (m_shared->failure)
        std::rethrow_exception(m_shared->failure);
    return std::exchange(m_shared->newer, std::nullopt);
}

void Tracing::trace(Shared& shared, TracingCrew& crew, const Scene& scene, const Camera& camera, QSize size)
{
    const Progress stopIfCancelled = [&](float) {
        if (shared.cancelled)
            throw Cancelled();
    };
    stopIfCancelled(0);
    PathTracer tracer(scene, camera, size, crew.raysOf(scene.objects).get());
    QElapsedTimer timer;
    timer.start();
    for (int samples = 0; samples < scene.look.samples;) {
        // The samples double from picture to picture, until that would take more than a second.
        const auto inOneSecond = int(1000 * qint64(samples) / std::max<qint64>(timer.elapsed(), 1));
        samples = std::min(samples + std::max(std::min(samples, inOneSecond), 1), scene.look.samples);
        tracer.advanceTo(samples, stopIfCancelled);
        Result result{tracer.picture(), samples};
        const std::scoped_lock lock(shared.mutex);
        shared.newer = std::move(result);
    }
}

} // namespace chiaro::render
